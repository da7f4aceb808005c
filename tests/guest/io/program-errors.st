| try script |
try := [:block | block on: Error do: [:e | (e class name , ': ' , e messageText) displayNl]].

try value: [Program run: #('no-such-program')].
"=> ProgramNotFound: Cannot run 'no-such-program': There is no such program in PATH"
try value: [(Program command: #('true')) environmentAt: 'PATH' put: '/nowhere'; run].
"=> ProgramNotFound: Cannot run 'true': There is no such program in PATH"
try value: [Program run: #('./absent')].
"=> ProgramNotFound: Cannot run './absent': No such file or directory"
try value: [Program run: #('/dev/null')].
"=> ProgramError: Cannot run '/dev/null': Permission denied"
try value: [(Program command: #('true')) folder: '/no/where'; run].
"=> ProgramError: Cannot run 'true': There is no folder '/no/where'"
try value: [(Program command: #('cat')) stdin: '/no/where' asFileReference; run].
"=> FileDoesNotExistException: Cannot read '/no/where': No such file or directory"
try value: [(Program shell: 'echo one >&2; echo two >&2; exit 4') output].
"=> ProgramFailed: '/bin/sh' exited with status 4: two"
([(Program command: #('false')) output] on: ProgramFailed do: [:e | e result exitStatus]) printNl.
"=> 1"

script := (Program command: #('mktemp')) output trimRight asFileReference.
script contents: '#!/no/such/interpreter'.
Program run: {'chmod'. '+x'. script}.
([Program run: {script}] on: ProgramError do: [:e | e messageText copyAfterLast: $:]) displayNl.
"=>  The interpreter that it names does not exist"
script delete.

try value: [Program command: 'ls -l'].
"=> InvalidArgument: A command is an Array of Strings, with the program first, not 'ls -l'. For a command line, use Program shell:"
try value: [Program command: #('sleep' 1)].
"=> InvalidArgument: A program takes Strings, not 1"
([Program command: {'echo'. String new: 1}] on: InvalidArgument do: [#refused]) printNl.
"=> #refused"
try value: [(Program command: #('env')) environmentAt: 'A=B' put: 'c'].
"=> InvalidArgument: 'A=B' cannot be the name of an environment variable"
try value: [(Program command: #('true')) stdin: #stdout].
"=> InvalidArgument: This stream is one of #(#pipe #inherit #null), a file reference or a PipeReader, not #stdout"
try value: [(Program command: #('true')) stdin: (Pipe new reader close); run].
"=> ProgramError: Cannot run 'true': Its pipe has been closed"
try value: [(Program command: #('true')) start sendSignal: #SIGFOO].
"=> InvalidArgument: There is no signal #SIGFOO"

| result folder pipe child |
"Arguments reach the program as they are."
(Program command: #('printf' '[%s]' 'a b' '' '$(id); *' 'é')) output displayNl.
"=> [a b][][$(id); *][é]"
(Program shell: 'printf %s "$1" | tr a-z A-Z' arguments: #('x; exit')) output displayNl.
"=> X; EXIT"

result := (Program shell: 'printf out; printf err >&2; exit 3') run.
{result output. result errorOutput. result exitStatus. result exitSignal. result isSuccess} printNl.
"=> #('out' 'err' 3 nil false)"
(Program shell: 'kill -USR1 $$') run printNl.
"=> a ProgramResult('/bin/sh' was ended by signal USR1)"

"The environment is ours, with changes, or else exactly what is given."
Smalltalk os environment at: 'OURS' put: 'a'.
((Program shell: 'printf %s "$OURS$ITS"') environmentAt: 'ITS' put: 'b=c'; output) printNl.
"=> 'ab=c'"
((Program command: #('env')) environment: {'ONLY' -> '1'} asDictionary; output) lines printNl.
"=> #('ONLY=1')"
((Program command: #('pwd')) folder: '/proc'; output) lines printNl.  "=> #('/proc')"

"All three pipes may be fuller than they can hold, and input need not be read."
result := (Program shell: 'head -c 300000 /dev/zero >&2; cat; head -c 300000 /dev/zero >&2')
    input: (ByteArray new: 2000000); run.
{result outputBytes size. result errorBytes size} printNl.  "=> #(2000000 600000)"
((Program command: #('true')) input: (ByteArray new: 2000000); run) isSuccess printNl.  "=> true"

"Redirection."
((Program shell: 'printf a; printf b >&2') stderr: #stdout; output) printNl.  "=> 'ab'"
((Program shell: 'cat; echo a') stdin: #null; stdout: #null; output) printNl.  "=> ''"
'ours' displayNl.  "=> ours"
(Program command: #('echo' 'its')) inheritStreams; run.  "=> its"
folder := (Program command: #('mktemp' '-d')) output trimRight asFileReference.
(folder / 'log') contents: 'what was there before'.
(Program shell: 'printf a; printf b >&2') stdout: folder / 'log'; stderr: folder / 'log'; run.
((Program command: #('cat')) stdin: folder / 'log'; output) printNl.  "=> 'ab'"
folder deleteAll.

"A pipeline ends because SIGPIPE works in a child."
child := (Program command: #('yes')) start.
((Program command: #('head' '-n' '2')) stdin: child stdout; output) lines printNl.  "=> #('y' 'y')"
child finish exitSignal printNl.  "=> #PIPE"

"A child has only its three streams, and no signal is blocked."
pipe := Pipe new.
(Program shell: 'ls /proc/$$/fd; :') output lines printNl.  "=> #('0' '1' '2')"
(Program command: #('grep' '-c' '^SigBlk:.0*$' '/proc/self/status')) output lines printNl.
"=> #('1')"

Smalltalk os environment at: 'PWD' put: '/ours'.
((Program command: #('printenv' 'PWD')) folder: '/usr'; output) trimRight displayNl.  "=> /usr"

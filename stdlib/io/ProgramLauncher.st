Object subclass: ProgramLauncher [
    "Starts a Program once: finds its file, opens its streams, and closes them again if it fails."
    | program ours theirs |

    ProgramLauncher class >> for: aProgram [ ^self new setProgram: aProgram ]

    setProgram: aProgram [
        program := aProgram.
        ours := Array new: 3.
        theirs := Array new: 3
    ]

    launch [
        | path |
        path := self checkFolder; checkSparesInput; findFile.
        ^[1 to: 3 do: [:index | theirs at: index put: (self openStream: index)].
          RunningProgram program: program handle: (self spawn: path) pipes: ours]
            ifCurtailed: [ours , theirs do: [:each | (each isKindOf: Channel) ifTrue: [each close]]]
    ]

    "Private"

    findFile [
        | folders |
        (program name includes: $/) ifTrue: [^self checkPath].
        folders := program variables at: 'PATH' ifAbsent: ['/usr/local/bin:/usr/bin:/bin'].
        (folders substrings: ':') do: [:each | | file |
            file := (each , '/' , program name) asFileReference.
            (file isFile and: [file isExecutable]) ifTrue: [^file fullName]].
        ^self raise: ProgramNotFound because: 'There is no such program in PATH'
    ]

    checkPath [
        "This comes before the files for its output are emptied."
        ((program folder ifNil: [FileSystem workingDirectory]) resolve: program name) leadsNowhere
            ifTrue: [^self raise: ProgramNotFound because: 'No such file or directory'].
        ^program name
    ]

    checkFolder [
        (program folder isNil or: [program folder isDirectory]) ifFalse: [
            self raise: ProgramError
                because: 'There is no folder ' , program folder fullName printString]
    ]

    checkSparesInput [
        | files |
        files := program streams collect: [:each |
            ((each isKindOf: FileReference) and: [each isRegular]) ifTrue: [each entry identity]].
        (files first notNil and: [files allButFirst includes: files first]) ifTrue: [
            self raise: ProgramError because: 'Its output would empty the file that is its input']
    ]

    openStream: index [
        "Answer a Channel for the program, or the number of one of the standard streams."
        | choice |
        choice := program streams at: index.
        choice == #inherit ifTrue: [^index - 1].
        choice == #stdout ifTrue: [^1].
        choice == #pipe ifTrue: [^self openPipe: index].
        choice == #null ifTrue: [^self open: '/dev/null' asFileReference as: index].
        (choice isKindOf: Channel) ifFalse: [^self open: choice as: index].
        choice isOpen ifFalse: [self raise: ProgramError because: 'Its pipe has been closed'].
        ^choice
    ]

    openPipe: index [
        | pipe |
        pipe := Pipe new.
        ours at: index put: (index = 1 ifTrue: [pipe writer] ifFalse: [pipe reader]).
        ^index = 1 ifTrue: [pipe reader] ifFalse: [pipe writer]
    ]

    open: aReference as: index [
        "Output and errors that go to one file must share a position in it."
        (index = 3 and: [aReference = program streams second]) ifTrue: [^1].
        ^(index = 1 ifTrue: [PipeReader] ifFalse: [PipeWriter])
            onFile: aReference writing: index > 1
    ]

    spawn: path [
        "What we have written comes before what it writes."
        | result |
        program streams second == #inherit ifTrue: [StandardWriter output drain].
        program streams third == #inherit ifTrue: [StandardWriter error drain].
        result := self primStart: path
            arguments: program arguments
            environment: self variables
            folder: (program folder ifNil: [''] ifNotNil: [:folder | folder fullName])
            streams: self handles
            ownGroup: program hasOwnGroup.
        ^result isInteger ifTrue: [self explain: (OSError for: result)] ifFalse: [result]
    ]

    explain: anOSError [
        "The system says the same of a missing interpreter as of a missing program."
        ^self raise: ProgramError because: (anOSError name = 'ENOENT'
            ifTrue: ['The interpreter that it names does not exist']
            ifFalse: [anOSError reason])
    ]

    variables [
        "Many programs take their folder from PWD, which would still name ours."
        | variables |
        variables := program variables asDictionary copy.
        (program folder notNil and: [(variables at: 'PWD' ifAbsent: [#none]) = self ourFolder])
            ifTrue: [variables at: 'PWD' put: program folder realPath pathString].
        ^variables associations asArray collect: [:each | each key , '=' , each value]
    ]

    ourFolder [ ^OSEnvironment current getEnv: 'PWD' ]
    handles [ ^theirs collect: [:each | each isInteger ifTrue: [each] ifFalse: [each handle]] ]

    raise: errorClass because: reason [
        ^errorClass signal: 'Cannot run ' , program name printString , ': ' , reason
    ]

    primStart: path arguments: arguments environment: variables folder: folder streams: streams
    ownGroup: aBoolean [
        <primitive: 'programStart'>
        ^self raise: ProgramError because: 'Its environment holds a NUL character'
    ]
]

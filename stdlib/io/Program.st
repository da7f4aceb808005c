Object subclass: Program [
    "How to run another program: its arguments, environment, folder and standard streams. No shell
     sees the arguments unless it is asked for. It can be run any number of times.

     (Program command: #('echo' '$HOME; *')) output trimRight >>> '$HOME; *'
     ((Program command: #('tr' 'a-z' 'A-Z')) input: 'hi'; output) >>> 'HI'
     (Program shell: 'exit 3') run exitStatus >>> 3"
    | arguments environment folder streams input timeout hasOwnGroup |

    Program class >> command: strings [
        "The first string names the program. Without a slash, it is looked for in PATH."
        ^self new setArguments: strings
    ]

    Program class >> shell: script [ ^self shell: script arguments: #() ]

    Program class >> shell: script arguments: strings [
        "The script finds the strings in $1, $2 and so on, where they stay text."
        ^self command: {'/bin/sh'. '-c'. '--'. script. 'sh'} , strings asArray
    ]

    Program class >> run: strings [ ^(self command: strings) run ]

    initialize [
        streams := Array new: 3 withAll: #pipe.
        hasOwnGroup := false
    ]

    setArguments: strings [
        (strings isCollection and: [strings isString not and: [strings notEmpty]]) ifFalse: [
            ^InvalidArgument signal:
                'A command is an Array of Strings, with the program first, not '
                , strings briefDescription , '. For a command line, use Program shell:'].
        arguments := strings asArray collect: [:each | self textOf: each]
    ]

    arguments [ ^arguments ]
    name [ ^arguments first ]

    "Setting up"

    environment [
        "Answer the variables that the program will get, which start as a copy of ours."
        ^environment ifNil: [environment := self variables]
    ]

    environment: aDictionary [
        "Give the program these variables and no others."
        environment := Dictionary new.
        aDictionary keysAndValuesDo: [:name :value | self environmentAt: name put: value]
    ]

    environmentAt: name put: aString [
        ((self textOf: name) isEmpty or: [name includes: $=]) ifTrue: [
            ^InvalidArgument signal:
                name printString , ' cannot be the name of an environment variable'].
        self environment at: name asString put: (self textOf: aString)
    ]

    folder: aReferenceOrString [ folder := self onDisk: aReferenceOrString asFileReference ]

    input: data [
        "Give run a String or a ByteArray to send to standard input."
        (data isString or: [data isKindOf: ByteArray]) ifFalse: [
            ^InvalidArgument signal:
                'Input is a String or a ByteArray, not ' , data briefDescription].
        input := data.
        self stdin: #pipe
    ]

    stdin: source [
        "#pipe, as at first; #inherit; #null; a file reference; or a PipeReader, which the program
         takes over."
        streams at: 1 put: (self check: source isOneOf: #(pipe inherit null) or: PipeReader)
    ]

    stdout: target [
        "As for stdin:, with a PipeWriter. A file is emptied first."
        streams at: 2 put: (self check: target isOneOf: #(pipe inherit null) or: PipeWriter)
    ]

    stderr: target [
        "As for stdout:, or #stdout to join the two."
        streams at: 3 put: (self check: target isOneOf: #(pipe inherit null stdout) or: PipeWriter)
    ]

    inheritStreams [ streams atAllPut: #inherit ]

    timeout: aDuration [
        "Have run kill the program and all that it started, and raise ProgramTimedOut, if they take
         longer."
        Endpoint deadlineAfter: aDuration.
        timeout := aDuration
    ]

    beGroupLeader [
        "Give the program a process group of its own. Our signals then reach its children too, and
         the terminal's Ctrl-C reaches none of them."
        hasOwnGroup := true
    ]

    "Running"

    start [
        "Answer a RunningProgram at once."
        ^(ProgramLauncher for: self) launch
    ]

    run [
        "Send the input, gather the output, wait for the end, and answer a ProgramResult. If this
         process is terminated meanwhile, the program is killed."
        | running |
        ^[(running := self forRun start) finishWith: input within: timeout]
            ifCurtailed: [running ifNotNil: [running killAll; close]]
    ]

    output [
        "Run, and answer standard output as text. Raise ProgramFailed unless the status is 0."
        ^self run check output
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(.
        arguments do: [:each | aStream print: each] separatedBy: [aStream space].
        aStream nextPut: $)
    ]

    postCopy [
        environment := environment copy.
        streams := streams copy
    ]

    "Private"

    variables [
        "The observer's token opens this VM's source, so a child gets it only if it is handed over."
        ^environment ifNil: [
            OSEnvironment current asDictionary
                removeKey: 'SPYGLASS_OBSERVE_TOKEN' ifAbsent: [];
                yourself]
    ]

    folder [ ^folder ]
    streams [ ^streams ]
    hasOwnGroup [ ^hasOwnGroup ]

    forRun [
        "Only a group holds the children of a program that has ended. But one with a group of its
         own may not read the terminal."
        (timeout isNil or: [streams first == #inherit]) ifTrue: [^self].
        ^self copy beGroupLeader
    ]

    textOf: anObject [
        (anObject isKindOf: AbstractFileReference) ifTrue: [^self textOf: anObject fullName].
        anObject isString ifFalse: [
            ^InvalidArgument signal: 'A program takes Strings, not ' , anObject briefDescription].
        (anObject includes: (Character value: 0)) ifTrue: [
            ^InvalidArgument signal:
                'A program cannot take a NUL character: ' , anObject briefDescription].
        ^anObject asString
    ]

    check: stream isOneOf: symbols or: pipeClass [
        (stream isSymbol and: [symbols includes: stream]) ifTrue: [^stream].
        (stream isKindOf: pipeClass) ifTrue: [^stream].
        (stream isKindOf: AbstractFileReference) ifTrue: [^self onDisk: stream asFileReference].
        ^InvalidArgument signal: 'This stream is one of ' , symbols printString
            , ', a file reference or a ' , pipeClass name , ', not ' , stream briefDescription
    ]

    onDisk: aReference [
        aReference store isDisk ifTrue: [^aReference].
        ^InvalidArgument signal:
            'A program can use only files on disk, not ' , aReference printString
    ]
]

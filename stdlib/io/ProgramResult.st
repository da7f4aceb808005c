Object subclass: ProgramResult [
    "How a child program ended, and what it wrote.

     (Program shell: 'printf oops >&2; exit 2') run errorOutput >>> 'oops'"
    | program exitStatus exitSignal outputBytes errorBytes |

    ProgramResult class >> of: aProgram ending: anArray [
        ^self new setProgram: aProgram status: anArray first signal: anArray second
    ]

    setProgram: aProgram status: status signal: number [
        program := aProgram.
        exitStatus := status.
        exitSignal := number ifNotNil: [RunningProgram nameOfSignal: number].
        outputBytes := errorBytes := ByteArray new
    ]

    setOutput: output errorOutput: errors [
        outputBytes := output.
        errorBytes := errors
    ]

    exitStatus [
        "Answer nil if a signal ended it."
        ^exitStatus
    ]

    exitSignal [
        "Answer a name such as #KILL, or a number if it has none, or nil if the program exited."
        ^exitSignal
    ]

    isSuccess [ ^exitStatus = 0 ]
    output [ ^outputBytes utf8Decoded ]
    outputBytes [ ^outputBytes ]
    errorOutput [ ^errorBytes utf8Decoded ]
    errorBytes [ ^errorBytes ]

    check [
        "Raise ProgramFailed unless the status is 0."
        self isSuccess ifFalse: [
            ProgramFailed new result: self; signal: self summary , self complaint]
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: self summary; nextPut: $)
    ]

    "Private"

    summary [
        | name |
        name := program name printString.
        exitStatus ifNotNil: [^name , ' exited with status ' , exitStatus printString].
        exitSignal ifNotNil: [^name , ' was ended by signal ' , exitSignal asString].
        ^name , ' has ended, but the system kept no status'
    ]

    complaint [
        "Answer the last line of its errors, which tends to be the one that matters."
        | text |
        text := (errorBytes utf8DecodedOrNil ifNil: [errorBytes asString]) trimBoth.
        ^text isEmpty ifTrue: [''] ifFalse: [': ' , (text lines last truncateWithEllipsisTo: 200)]
    ]
]

Object subclass: SafePrinter [
    "Asks the program's objects about themselves, each time in a process of its own, and does without
     the answer if that fails, loops or waits. After two that hang, it asks no more. So make a new one
     for each thing that a person asks for.

     (SafePrinter new print: 'a' , String lf limit: 20) >>> '''a\n'''"
    | patience |

    SafePrinter class >> oneLine: aString [
        "No character of the program's data may steer a terminal."
        ^String streamContents: [:out |
            aString do: [:each |
                (each codePoint < 32 or: [each codePoint between: 127 and: 159])
                    ifTrue: [out << (self escapeFor: each codePoint)]
                    ifFalse: [out nextPut: each]]]
    ]

    initialize [ patience := 2 ]

    print: anObject limit: count [
        "Answer one line."
        (#(SmallInteger UndefinedObject True False) includes: (DebugMirror classOf: anObject) name)
            ifTrue: [^DebugMirror describe: anObject].
        ^self class oneLine: (self value: [FieldStream print: anObject limit: count] ifFailed: [:problem |
            (DebugMirror describe: anObject)
                , (problem ifNil: [''] ifNotNil: ['  "printOn: failed: ' , (problem truncateWithElipsisTo: 80) , '"'])])
    ]

    describe: anException [
        ^self class oneLine: (self
            value: [anException safeDescription truncateWithElipsisTo: 2000]
            ifFailed: [:problem | anException class name])
    ]

    value: aBlock ifFailed: failBlock [
        "The second block is given what went wrong, or nil if the first was not tried."
        | job helper |
        patience = 0 ifTrue: [^failBlock value: nil].
        job := DebugJob on: aBlock.
        helper := [Debugger unwatched: [job run]] spawnNamed: 'printer'.
        [job awaitWithin: 1000] ensure: [job isOver ifFalse: [self abandon: helper]].
        ^job problem ifNil: [job value] ifNotNil: [:problem | failBlock value: problem]
    ]

    "Private"

    SafePrinter class >> escapeFor: code [
        ^code = 10 ifTrue: ['\n'] ifFalse: ['\x' , (code printPaddedWith: $0 to: 2 base: 16)]
    ]

    abandon: aProcess [
        "It has been told to unwind, but an ensure: block may loop too."
        patience := patience - 1.
        [(aProcess joinWithin: 1 second) ifFalse: [aProcess suspend]]
            forkAt: Processor timingPriority
            named: 'printer'
    ]
]

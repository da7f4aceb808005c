Stream subclass: ThreadSafeTranscript [
    "The class of Transcript, which writes text to standard output. A CR or CRLF becomes a newline.
     Each write is one step, so the lines of showCr: from different processes never mix."
    <global: #Transcript>

    holdsCharacters [ ^true ]

    "Writing"

    nextPut: aCharacter [
        aCharacter isCharacter ifFalse: [ ^self errorImproperStore ].
        self write: aCharacter.
        ^aCharacter
    ]

    nextPutAll: characters [
        characters isString ifFalse: [ ^super nextPutAll: characters ].
        self write: characters.
        ^characters
    ]

    print: anObject [ self write: anObject printString ]
    show: anObject [ self write: anObject asString ]
    showCr: anObject [ self writeLine: anObject asString ]
    crShow: anObject [ self write: String lf , anObject asString ]
    log: anObject [ self show: anObject ]
    logCr: anObject [ self showCr: anObject ]
    crLog: anObject [ self crShow: anObject ]

    flush [
        <primitive: 'flushStandardOutput'>
        StandardWriter output drain
    ]

    endEntry [ self flush ]

    "What has been written cannot be taken back, and there is no window to open."

    clear [ self flush ]
    reset [ self flush ]
    open [ self flush ]

    printOn: aStream [ aStream nextPutAll: 'Transcript' ]

    "Private"

    write: text [
        <primitive: 'writeTranscript'>
        self writeInTurn: text thenLineEnd: false
    ]

    writeLine: text [
        <primitive: 'writeTranscriptLine'>
        self writeInTurn: text thenLineEnd: true
    ]

    writeInTurn: text thenLineEnd: aBoolean [
        <hidden>
        (StandardWriter accepts: text) ifFalse: [
            ^self error: 'The Transcript writes Strings and Characters, not ' , text printString ].
        StandardWriter output show: text thenLineEnd: aBoolean
    ]
]

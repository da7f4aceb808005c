StreamWrapper subclass: ZnNewLineWriterStream [
    "Writes one kind of line ending, LF unless told otherwise, for every CR, LF or CRLF."
    | lineEnding afterCr |

    initialize [
        self forPlatformLineEnding.
        afterCr := false
    ]

    forCr [ lineEnding := String cr ]
    forLf [ lineEnding := String lf ]
    forCrLf [ lineEnding := String crlf ]
    forPlatformLineEnding [ self forLf ]

    nextPut: aCharacter [
        aCharacter isLineEnd
            ifTrue: [ (afterCr and: [ aCharacter == Character lf ]) ifFalse: [ self newLine ] ]
            ifFalse: [ stream nextPut: aCharacter ].
        afterCr := aCharacter == Character cr.
        ^aCharacter
    ]

    newLine [
        stream nextPutAll: lineEnding.
        afterCr := false
    ]

    contents [ ^stream contents ]
    flush [ stream flush ]
]

Stream subclass: StandardOutputStream [
    "Standard output, which takes bytes as they are and text as UTF-8. See Stdio."

    isBinary [ ^true ]
    holdsCharacters [ ^true ]

    nextPut: aByteOrCharacter [
        self write: (aByteOrCharacter isInteger
            ifTrue: [ ByteArray with: aByteOrCharacter ]
            ifFalse: [ aByteOrCharacter ]).
        ^aByteOrCharacter
    ]

    nextPutAll: aCollection [
        (aCollection isString or: [ aCollection class == ByteArray ])
            ifTrue: [ self write: aCollection ]
            ifFalse: [ super nextPutAll: aCollection ].
        ^aCollection
    ]

    print: anObject [ self write: anObject fullPrintString ]

    flush [
        <primitive: 'flushStandardOutput'>
        StandardWriter output drain
    ]

    "Private"

    write: data [
        <primitive: 'writeStandardOutput'>
        StandardWriter output write: (self check: data)
    ]

    check: data [
        (StandardWriter accepts: data) ifTrue: [ ^data ].
        ^self error: 'A standard stream takes bytes and characters, not ' , data briefDescription
    ]
]

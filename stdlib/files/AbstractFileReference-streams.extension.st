AbstractFileReference extend [
    "The whole file"

    contents [
        "Answer the text of the file, which must be UTF-8."
        | bytes |
        bytes := self binaryContents.
        ^[bytes utf8Decoded] on: ZnCharacterEncodingError do: [:error |
            error class signal: 'Cannot read ', self fullName printString, ' as text: ',
                error messageText]
    ]

    binaryContents [ ^self use: (self store openToRead: self) in: [:stream | stream upToEnd] ]

    contents: aString [
        "Replace whatever the file held."
        self binaryContents: aString utf8Encoded
    ]

    binaryContents: bytes [
        self binaryWriteStreamDo: [:stream |
            self isRegular ifTrue: [stream truncate].
            stream nextPutAll: bytes]
    ]

    "Reading"

    readStream [ ^self readStreamEncoded: 'utf8' ]
    readStreamDo: aBlock [ ^self use: self readStream in: aBlock ]

    readStreamEncoded: encoding do: aBlock [
        ^self use: (self readStreamEncoded: encoding) in: aBlock
    ]

    readStreamEncoded: encoding [
        | encoder |
        encoder := encoding asZnCharacterEncoder.
        ^ZnCharacterReadStream on: self binaryReadStream encoding: encoder
    ]

    readStreamIfAbsent: aBlock [ ^self isFile ifTrue: [self readStream] ifFalse: [aBlock value] ]

    readStreamDo: aBlock ifAbsent: absentBlock [
        ^self isFile ifTrue: [self readStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    binaryReadStream [ ^ZnBufferedReadStream on: (self store openToRead: self) ]
    binaryReadStreamDo: aBlock [ ^self use: self binaryReadStream in: aBlock ]

    binaryReadStreamIfAbsent: aBlock [
        ^self isFile ifTrue: [self binaryReadStream] ifFalse: [aBlock value]
    ]

    binaryReadStreamDo: aBlock ifAbsent: absentBlock [
        ^self isFile ifTrue: [self binaryReadStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    "Writing"

    writeStream [
        "As in Pharo, this writes over the start of an existing file and leaves the rest. Send
         the stream truncate to empty it first."
        ^self writeStreamEncoded: 'utf8'
    ]

    writeStreamDo: aBlock [ ^self use: self writeStream in: aBlock ]

    writeStreamEncoded: encoding [
        | encoder |
        encoder := encoding asZnCharacterEncoder.
        ^ZnCharacterWriteStream on: self binaryWriteStream encoding: encoder
    ]

    writeStreamEncoded: encoding do: aBlock [
        ^self use: (self writeStreamEncoded: encoding) in: aBlock
    ]

    writeStreamIfPresent: aBlock [ ^self isFile ifTrue: [aBlock value] ifFalse: [self writeStream] ]

    writeStreamDo: aBlock ifPresent: presentBlock [
        ^self isFile ifTrue: [presentBlock value] ifFalse: [self writeStreamDo: aBlock]
    ]

    binaryWriteStream [
        "The stream has a buffer of its own, which is written even if it is never closed."
        ^self store openToWrite: self
    ]

    binaryWriteStreamDo: aBlock [ ^self use: self binaryWriteStream in: aBlock ]

    binaryWriteStreamDo: aBlock ifPresent: presentBlock [
        ^self isFile ifTrue: [presentBlock value] ifFalse: [self binaryWriteStreamDo: aBlock]
    ]

    "Appending. Each write goes to the end, even if another program has moved it."

    appendStream [ ^ZnCharacterWriteStream on: self binaryAppendStream encoding: 'utf8' ]
    appendStreamDo: aBlock [ ^self use: self appendStream in: aBlock ]
    binaryAppendStream [ ^self store openToAppend: self ]
    binaryAppendStreamDo: aBlock [ ^self use: self binaryAppendStream in: aBlock ]

    "Private"

    use: aStream in: aBlock [ ^[aBlock value: aStream] ensure: [aStream close] ]
]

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

    binaryContents [ ^(self store openToRead: self) closeAfter: [:stream | stream upToEnd] ]

    contents: aString [
        "Replace whatever the file held, all or nothing."
        self binaryContents: aString utf8Encoded
    ]

    binaryContents: bytes [
        bytes isCollection ifFalse: [
            ^FileWriteError signalOn: self doing: 'write'
                reason: bytes briefDescription, ' is not a collection of bytes'].
        self binaryReplaceDo: [:stream | stream nextPutAll: bytes]
    ]

    replaceDo: aBlock [
        "What the block writes takes the place of the file when the block ends. Any other way out
         of it, and any failure to write, leaves the file as it was.

         (FileSystem memory / 'a' replaceDo: [:out | out << 'new']; contents) >>> 'new'"
        ^self binaryReplaceDo: [:stream | aBlock value: (ZnCharacterWriteStream on: stream)]
    ]

    binaryReplaceDo: aBlock [ ^(self store openToReplace: self) replaceWith: aBlock ]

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

    readStreamIfAbsent: aBlock [
        ^self hasFileToRead ifTrue: [self readStream] ifFalse: [aBlock value]
    ]

    readStreamDo: aBlock ifAbsent: absentBlock [
        ^self hasFileToRead ifTrue: [self readStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    binaryReadStream [ ^(self store openToRead: self) buffered ]
    binaryReadStreamDo: aBlock [ ^self use: self binaryReadStream in: aBlock ]

    binaryReadStreamIfAbsent: aBlock [
        ^self hasFileToRead ifTrue: [self binaryReadStream] ifFalse: [aBlock value]
    ]

    binaryReadStreamDo: aBlock ifAbsent: absentBlock [
        ^self hasFileToRead ifTrue: [self binaryReadStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    "Writing"

    writeStream [
        "The file ends where the writing does, unless the position is moved."
        ^self writeStreamEncoded: 'utf8'
    ]

    writeStreamDo: aBlock [ ^self writeStreamEncoded: 'utf8' do: aBlock ]

    writeStreamEncoded: encoding [
        | encoder |
        encoder := encoding asZnCharacterEncoder.
        ^ZnCharacterWriteStream on: self binaryWriteStream encoding: encoder
    ]

    writeStreamEncoded: encoding do: aBlock [
        | encoder |
        encoder := encoding asZnCharacterEncoder.
        ^self binaryWriteStreamDo: [:stream |
            aBlock value: (ZnCharacterWriteStream on: stream encoding: encoder)]
    ]

    writeStreamIfPresent: aBlock [ ^self isFile ifTrue: [aBlock value] ifFalse: [self writeStream] ]

    writeStreamDo: aBlock ifPresent: presentBlock [
        ^self isFile ifTrue: [presentBlock value] ifFalse: [self writeStreamDo: aBlock]
    ]

    binaryWriteStream [
        "The stream has a buffer of its own, which is written even if it is never closed."
        ^self store openToWrite: self
    ]

    binaryWriteStreamDo: aBlock [ ^self binaryWriteStream closeAfter: aBlock ]

    binaryWriteStreamDo: aBlock ifPresent: presentBlock [
        ^self isFile ifTrue: [presentBlock value] ifFalse: [self binaryWriteStreamDo: aBlock]
    ]

    "Appending. Each write goes to the end, even if another program has moved it."

    appendStream [ ^ZnCharacterWriteStream on: self binaryAppendStream encoding: 'utf8' ]
    appendStreamDo: aBlock [ ^self use: self appendStream in: aBlock ]
    binaryAppendStream [ ^self store openToAppend: self ]
    binaryAppendStreamDo: aBlock [ ^self use: self binaryAppendStream in: aBlock ]

    "Private"

    hasFileToRead [ ^self leadsNowhere not and: [self isDirectory not] ]
    use: aStream in: aBlock [ ^[aBlock value: aStream] ensure: [aStream close] ]
]

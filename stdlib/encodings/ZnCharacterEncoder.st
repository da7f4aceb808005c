Object subclass: ZnCharacterEncoder [
    "Turns characters into bytes and back. A subclass reads and writes one code point.
     An encoder is strict unless told to beLenient, when bad input decodes as U+FFFD.

     ((ZnCharacterEncoder newForEncoding: 'UTF-16LE') encodeString: 'hi') >>> #[104 0 105 0]"
    | lenient |

    "Choosing an encoder"

    ZnCharacterEncoder class >> default [ ^self utf8 ]
    ZnCharacterEncoder class >> utf8 [ ^ZnUTF8Encoder new ]
    ZnCharacterEncoder class >> utf16 [ ^ZnUTF16Encoder new ]
    ZnCharacterEncoder class >> utf32 [ ^ZnUTF32Encoder new ]
    ZnCharacterEncoder class >> ascii [ ^self newForEncoding: 'ascii' ]
    ZnCharacterEncoder class >> latin1 [ ^self newForEncoding: 'latin1' ]
    ZnCharacterEncoder class >> iso88591 [ ^self newForEncoding: 'iso88591' ]

    ZnCharacterEncoder class >> newForEncoding: name [
        | identifier |
        identifier := self canonicalEncodingIdentifier: name.
        self families do: [ :family |
            (family identifiers includes: identifier) ifTrue: [
                ^family new identifier: identifier ] ].
        ^ZnCharacterEncodingError signal: 'Unknown encoding ' , name printString , '; use one of ' ,
            (', ' join: self knownEncodingIdentifiers)
    ]

    ZnCharacterEncoder class >> canonicalEncodingIdentifier: name [
        ^(name asString select: [ :each | each isAlphaNumeric ]) asLowercase
    ]

    ZnCharacterEncoder class >> knownEncodingIdentifiers [
        ^self families flatCollect: [ :family | family identifiers ]
    ]

    ZnCharacterEncoder class >> knowsEncoding: name [
        ^self knownEncodingIdentifiers includes: (self canonicalEncodingIdentifier: name)
    ]

    ZnCharacterEncoder class >> detectEncoding: bytes [
        "Answer the encoder that a byte-order mark declares, or else one for ASCII or UTF-8. Any
         other answer would be a guess, so bytes that are neither are an error."
        #(#[255 254 0 0] utf32  #[0 0 254 255] utf32  #[255 254] utf16  #[254 255] utf16)
            pairsDo: [ :mark :name |
                (bytes beginsWith: mark) ifTrue: [ ^self newForEncoding: name ] ].
        (bytes allSatisfy: [ :each | each < 128 ]) ifTrue: [ ^self ascii ].
        bytes utf8DecodedOrNil ifNotNil: [ ^self utf8 ].
        ^ZnCharacterEncodingError signal: 'The bytes are not UTF-8 and have no byte-order mark; ' ,
            'name their encoding, as in decodeWith: #cp1252'
    ]

    ZnCharacterEncoder class >> families [
        ^{ZnUTF8Encoder. ZnUTF16Encoder. ZnUTF32Encoder. ZnByteEncoder}
    ]

    ZnCharacterEncoder class >> identifiers [ ^self subclassResponsibility ]

    "Accessing"

    identifier [ ^self class identifiers first asSymbol ]
    identifier: aString [ "Only a class with several encodings needs to know which." ]
    asZnCharacterEncoder [ ^self ]
    extendsAscii [ ^false ]
    beLenient [ lenient := true ]
    beStrict [ lenient := false ]
    isLenient [ ^lenient == true ]
    isStrict [ ^self isLenient not ]

    = anObject [ ^self class == anObject class and: [ self identifier = anObject identifier ] ]
    hash [ ^self identifier hash ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: self identifier asString; nextPut: $)
    ]

    "One character"

    nextCodePointFromStream: bytes [ ^self subclassResponsibility ]
    nextPutCodePoint: codePoint toStream: bytes [ ^self subclassResponsibility ]

    backOnStream: bytes [
        "Move a stream of bytes back by one character."
        ^self subclassResponsibility
    ]

    ensureAtBeginOfCodePointOnStream: bytes [
        "Move a stream of bytes that is inside a character back to the start of it."
    ]

    nextFromStream: bytes [ ^Character value: (self nextCodePointFromStream: bytes) ]
    nextPut: aCharacter toStream: bytes [
        self nextPutCodePoint: aCharacter codePoint toStream: bytes
    ]

    encodedByteCountFor: aCharacter [ ^self encodedByteCountForCodePoint: aCharacter codePoint ]
    encodedByteCountForCodePoint: codePoint [ ^(self encodeCodePoints: {codePoint}) size ]

    "Many characters"

    encodeString: aString [
        ^ByteArray new: aString size streamContents: [ :bytes |
            aString do: [ :each | self nextPut: each toStream: bytes ] ]
    ]

    encodeCodePoints: codePoints [
        ^self encodeString: (codePoints collect: [ :each | each asCharacter ] as: String)
    ]

    decodeBytes: bytes [ ^self withoutByteOrderMark: (self decodeRest: bytes) ]
    decodeAsCodePoints: bytes [ ^(self decodeBytes: bytes) collect: #codePoint as: Array ]
    encodedByteCountForString: aString [ ^(self encodeString: aString) size ]

    next: count putAll: aString startingAt: start toStream: bytes [
        bytes nextPutAll: (self encodeString: (aString copyFrom: start to: start + count - 1))
    ]

    readInto: aString startingAt: start count: count fromStream: bytes [
        0 to: count - 1 do: [ :read |
            bytes atEnd ifTrue: [ ^read ].
            aString at: start + read put: (self nextFromStream: bytes) ].
        ^count
    ]

    "Private"

    decodeRest: bytes [
        "Decode bytes that do not start their text, so have no byte-order mark."
        | input |
        input := bytes readStream.
        ^String new: bytes size streamContents: [ :out |
            [ input atEnd ] whileFalse: [ out nextPut: (self nextFromStream: input) ] ]
    ]

    forOneText [
        "Answer an encoder that may learn the byte order of one text, until it is told to settle."
        ^self
    ]

    settle [ "Only an encoding with a byte order has anything to learn." ]

    withoutByteOrderMark: aString [ ^aString withoutPrefix: (String value: 16rFEFF) ]

    badInput: errorClass because: reason [
        "Answer the code point to use instead, unless this is the end of decoding."
        self isLenient ifTrue: [ ^16rFFFD ].
        ^(errorClass signal: 'Invalid ' , self identifier , ': ' , reason) ifNil: [ 16rFFFD ]
    ]

    errorIncomplete [ ^self badInput: ZnIncomplete because: 'the bytes end inside a character' ]

    errorCannotEncode: codePoint [
        ^ZnCharacterEncodingError signal:
            codePoint asCharacter unicodeNotation , ' cannot be encoded in ' , self identifier
    ]
]

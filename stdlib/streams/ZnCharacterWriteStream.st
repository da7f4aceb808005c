ZnEncodedStream subclass: ZnCharacterWriteStream [
    "Encodes characters onto a stream of bytes.

     (ByteArray streamContents: [ :out | (ZnCharacterWriteStream on: out) << $é ]) >>> #[195 169]"

    nextPut: aCharacter [
        encoder nextPutCodePoint: aCharacter codePoint toStream: stream.
        ^aCharacter
    ]

    nextPutAll: characters [
        characters isString ifFalse: [ ^super nextPutAll: characters ].
        stream nextPutAll: (encoder encodeString: characters).
        ^characters
    ]

    flush [ stream flush ]
    sync [ stream sync ]
    truncate [ stream truncate ]
    truncate: size [ stream truncate: size ]
]

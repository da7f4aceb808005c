ZnCharacterEncoder subclass: ZnUTFEncoder [
    "An encoding of the whole of Unicode, which is every code point but the surrogates.
     A byte-order mark at the start of a text is dropped."

    byteOrderMark [ ^16rFEFF ]

    nextPutByteOrderMarkToStream: bytes [
        self nextPutCodePoint: self byteOrderMark toStream: bytes
    ]

    encodeStringWithByteOrderMark: aString [
        ^self encodeString: (String value: self byteOrderMark) , aString
    ]

    "Private"

    canEncode: codePoint [
        ^codePoint < 16rD800 or: [ codePoint > 16rDFFF and: [ codePoint <= 16r10FFFF ] ]
    ]
]

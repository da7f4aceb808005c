ZnCharacterEncoder extend [
    ZnCharacterEncoder class >> handlesEncoding: name [ ^self identifiers includes: (self canonicalEncodingIdentifier: name) ]

    encodedByteCountForCodePoints: codePoints [ ^(self encodeCodePoints: codePoints) size ]
    decodeBytesIntoWideString: bytes [ ^(self decodeBytes: bytes) asWideString ]
    isSurrogateCodePoint: codePoint [ ^codePoint between: 16rD800 and: 16rDFFF ]
]

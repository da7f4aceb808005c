ByteArray extend [
    asString [
        "Take each byte as a code point. See utf8Decoded."
        <primitive: 'stringFromBytes'>
        ^self primitiveFailed
    ]

    utf8Decoded [
        "#[195 169] utf8Decoded >>> 'é'"
        ^ZnCharacterEncoder utf8 decodeBytes: self
    ]

    decodeWith: encoding [ ^encoding asZnCharacterEncoder decodeBytes: self ]

    base64Encoded [
        "#[1 2 3 4] base64Encoded >>> 'AQIDBA=='"
        ^ZnBase64Encoder new encode: self
    ]

    putOn: aStream [ aStream nextPutAll: self ]

    "Private"

    lineEndFrom: start [
        "Answer the index of the next CR or LF, or one past my end."
        <primitive: 'stringLineEndInBytes'>
        ^self errorSubscriptBounds: start
    ]

    convertedToUtf8From: charset [
        "Answer nil if the C library lacks the charset, or if the receiver is not in it."
        <primitive: 'bytesConvertToUtf8'>
        ^nil
    ]

    utf8DecodedOrNil [
        <primitive: 'stringDecodeUtf8'>
        ^nil
    ]
]

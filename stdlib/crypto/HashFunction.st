Object subclass: HashFunction [
    "A cryptographic hash of a ByteArray, or of a String in UTF-8. Its subclasses are the algorithms.

     ((SHA256 hashMessage: 'abc') hex first: 16) >>> 'ba7816bf8f01cfea'"

    HashFunction class >> hashMessage: textOrBytes [ ^self new hashMessage: textOrBytes ]
    HashFunction class >> hashStream: aStream [ ^self new hashStream: aStream ]
    HashFunction class >> hmac [ ^HMAC on: self ]

    HashFunction class >> algorithm [ ^self subclassResponsibility ]
    HashFunction class >> hashSize [ ^self subclassResponsibility ]
    HashFunction class >> blockSize [ ^64 ]

    hashSize [ ^self class hashSize ]
    blockSize [ ^self class blockSize ]
    hmac [ ^self class hmac ]

    hashMessage: textOrBytes [ ^(Digest of: self class algorithm) add: textOrBytes; finish ]

    hashStream: aStream [
        "It reads the stream to its end, a piece at a time."
        ^(Digest of: self class algorithm) addAllOf: aStream; finish
    ]
]

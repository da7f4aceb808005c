Object subclass: ThirtyTwoBitRegister [
    "A word that changes in place and wraps round, for ciphers and hashes that are written in
     Smalltalk. Their extensions use its two halves.

     ((ThirtyTwoBitRegister new load: 16r80000001) leftRotateBy: 1; asInteger) >>> 3"
    | hi low |

    ThirtyTwoBitRegister class >> value: anInteger [ ^self new load: anInteger ]

    initialize [ hi := low := 0 ]

    halfBits [ ^16 ]
    hi [ ^hi ]
    low [ ^low ]
    asInteger [ ^hi << self halfBits + low ]
    asByteArray [ ^self asInteger asByteArrayOfSize: self halfBits // 4 ]
    asReverseInteger [ ^self asByteArray reversed asInteger ]
    byteAt: index [ ^self asByteArray at: index ]

    load: anInteger [
        | mask |
        mask := 1 << self halfBits - 1.
        low := anInteger bitAnd: mask.
        hi := anInteger >> self halfBits bitAnd: mask
    ]

    loadFrom: bytes at: index [ self load: (self wordIn: bytes at: index) asInteger ]
    reverseLoadFrom: bytes at: index [ self load: (self wordIn: bytes at: index) reversed asInteger ]
    storeInto: bytes at: index [ self asByteArray withIndexDo: [:each :offset | bytes at: index + offset - 1 put: each] ]
    byte1: one byte2: two byte3: three byte4: four [ self load: (ByteArray with: one with: two with: three with: four) asInteger ]

    += other [ self load: self asInteger + other asInteger ]
    bitAnd: other [ self load: (self asInteger bitAnd: other asInteger) ]
    bitOr: other [ self load: (self asInteger bitOr: other asInteger) ]
    bitXor: other [ self load: (self asInteger bitXor: other asInteger) ]
    bitInvert [ self load: self asInteger bitInvert ]
    bitShift: count [ self load: (self asInteger bitShift: count) ]
    << count [ self bitShift: count ]
    >> count [ self bitShift: count negated ]

    leftRotateBy: count [
        | width places |
        width := self halfBits * 2.
        places := count \\ width.
        self load: (self asInteger << places bitOr: self asInteger >> (width - places))
    ]

    printOn: aStream [ aStream nextPutAll: self class nameWithArticle; nextPut: $(; nextPutAll: (self asInteger storeStringBase: 16); nextPut: $) ]

    wordIn: bytes at: index [ ^(bytes copyFrom: index to: index + (self halfBits // 4) - 1) asByteArray ]
]

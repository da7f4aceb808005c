ByteArray subclass: SocketAddress [
    "An address as Pharo keeps it: four bytes, or sixteen for IPv6.

     (SocketAddress fromString: '127.0.0.1') = #[127 0 0 1] >>> true"

    SocketAddress class >> loopBack4 [ ^self withAll: #[127 0 0 1] ]
    SocketAddress class >> zero [ ^self new: 4 ]
    SocketAddress class >> fromDottedString: text [ ^self fromString: text ]

    SocketAddress class >> fromString: text [
        | halves |
        (text includes: $.) ifTrue: [^self withAll: (((text substrings: '.:') last: 4) collect: [:each | each asInteger])].
        halves := (text splitOn: '::') collect: [:half |
            (half substrings: ':') flatCollect: [:each | (Integer readFrom: each asUppercase base: 16) asByteArrayOfSize: 2] as: ByteArray].
        ^self withAll: (halves size = 1
            ifTrue: [halves first]
            ifFalse: [halves first , (ByteArray new: 16 - halves first size - halves last size) , halves last])
    ]

    SocketAddress class >> textOf: nameOrBytes [
        nameOrBytes isString ifTrue: [^nameOrBytes].
        nameOrBytes size = 4 ifTrue: [^'.' join: (nameOrBytes asArray collect: [:each | each printString])].
        ^':' join: (nameOrBytes asArray groupsOf: 2 atATimeCollect: [:high :low | (high * 256 + low) printStringBase: 16])
    ]

    species [ ^ByteArray ]
    asString [ ^self class textOf: self ]
    hostName [ ^self asString ]
    printOn: aStream [ aStream nextPutAll: self asString ]
]

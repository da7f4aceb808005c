Object subclass: Digest [
    "A hash or an HMAC in the making. It takes long input in pieces, so that other processes can run."
    | handle |

    Digest class >> of: algorithm [
        Module openCrypto.
        ^self basicNew setHandle: (self begin: algorithm)
    ]

    Digest class >> of: algorithm key: bytes [
        Module openCrypto.
        ^self basicNew setHandle: (self begin: algorithm key: bytes)
    ]

    add: textOrBytes [
        | bytes |
        bytes := Module bytesOf: textOrBytes.
        bytes size <= 32768 ifTrue: [^self add: handle piece: bytes].
        1 to: bytes size by: 32768 do: [:start |
            self add: handle piece: (bytes copyFrom: start to: (start + 32767 min: bytes size))]
    ]

    addAllOf: aStream [ [aStream atEnd] whileFalse: [self add: (aStream next: 32768)] ]

    finish [ ^self finish: handle ]

    "Private"

    setHandle: aNativeHandle [ handle := aNativeHandle ]

    Digest class >> begin: algorithm [ <primitive: 'digestBegin'> ^self primitiveFailed ]
    Digest class >> begin: algorithm key: bytes [ <primitive: 'digestBeginHmac'> ^self primitiveFailed ]
    add: aHandle piece: bytes [ <primitive: 'digestAdd'> ^self primitiveFailed ]
    finish: aHandle [ <primitive: 'digestFinish'> ^self primitiveFailed ]
]

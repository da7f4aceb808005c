Stream extend [
    nextIntegerOfSize: count signed: isSigned bigEndian: isBigEndian [
        | bytes value |
        bytes := self next: count.
        value := (isBigEndian ifTrue: [bytes] ifFalse: [bytes reversed]) asInteger.
        ^(isSigned and: [value highBit = (count * 8)]) ifTrue: [value - (1 << (count * 8))] ifFalse: [value]
    ]

    nextIntegerOfSize: count signed: isSigned bigEndian: isBigEndian put: anInteger [
        | bytes |
        bytes := (isSigned ifTrue: [anInteger \\ (1 << (count * 8))] ifFalse: [anInteger]) asByteArrayOfSize: count.
        self nextPutAll: (isBigEndian ifTrue: [bytes] ifFalse: [bytes reversed]).
        ^anInteger
    ]
]

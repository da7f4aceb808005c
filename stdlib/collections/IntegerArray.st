ArrayedCollection subclass: IntegerArray [
    "A fixed number of signed 32-bit integers.

     (IntegerArray with: -1) first >>> -1"
    <shape: #word>

    at: index [
        <primitive: 'packedInt32At'>
        ^self errorReadingAt: index
    ]

    at: index put: anInteger [
        <primitive: 'packedInt32AtPut'>
        ^self errorWritingAt: index put: anInteger
    ]

    atAllPut: anInteger [ self fillFrom: 1 to: self size with: anInteger ]

    fillFrom: start to: stop with: anInteger [
        "Store one element, and then copy its bits."
        stop < start ifTrue: [^self].
        self at: start put: anInteger.
        super fillFrom: start to: stop with: (self basicAt: start)
    ]

    byteSize [ ^self size * 4 ]
]

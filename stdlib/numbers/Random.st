Object subclass: Random [
    "A source of pseudo-random numbers, by SplitMix64. A seed fixes the sequence; without one, the
     operating system picks it. Processes may share a generator. It is not fit for secrets.

     (Random seed: 42) next = (Random seed: 42) next >>> true"
    | seed state |

    Random class >> seed: anInteger [ ^self basicNew seed: anInteger ]

    Random class >> entropy: count [
        "Answer up to 256 unpredictable bytes from the operating system."
        ^self fillWithEntropy: (ByteArray new: count)
    ]

    Random class >> fillWithEntropy: bytes [
        (self basicFillWithEntropy: bytes) ifNil: [self error: 'The system gave no random bytes'].
        ^bytes
    ]

    Random class >> basicFillWithEntropy: bytes [ <primitive: 'randomFillWithEntropy'> ^nil ]

    "Seeding"

    initialize [
        "A run on the virtual clock must repeat."
        self seed: (Time isVirtual
            ifTrue: [Time nanosecondClock]
            ifFalse: [(Random entropy: 7) inject: 0 into: [:sum :each | sum * 256 + each]])
    ]

    useClockBasedSeed [ self seed: Time microsecondClockValue ]
    seed [ ^seed ]

    seed: aNumber [
        seed := aNumber.
        state := aNumber hash asByteArrayOfSize: 8
    ]

    postCopy [ state := state copy ]

    "Drawing"

    next [
        "Answer a float strictly between 0 and 1."
        ^self floatFrom: state
    ]

    next: count [ ^self next: count into: (Array new: count) ]

    next: count into: anArray [
        1 to: count do: [:index | anArray at: index put: self next].
        ^anArray
    ]

    nextInteger: limit [
        "Answer an integer from 1 to limit.

         (Random new nextInteger: 1) >>> 1"
        ^self integerFrom: state upTo: limit
    ]

    nextInt: limit [ ^self nextInteger: limit ]

    nextBetween: low and: high [
        "Answer a float, at least low and below high."
        ^low + (self next * (high - low))
    ]

    nextIntegerBetween: low and: high [ ^low - 1 + (self nextInteger: high - low + 1) ]

    "Private"

    floatFrom: bytes [ <primitive: 'randomFloat'> ^self error: 'This Random has no seed' ]

    integerFrom: bytes upTo: limit [
        <primitive: 'randomInteger'>
        | drawn |
        (limit isNumber and: [limit >= 1])
            ifFalse: [^DomainError signal: 'There is no integer from 1 to ' , limit printString].
        limit isInteger ifFalse: [^self nextInteger: limit truncated].
        limit isLarge ifFalse: [^self error: 'This Random has no seed'].
        [(drawn := self nextBits: (limit - 1) highBit) < limit] whileFalse.
        ^drawn + 1
    ]

    nextBits: count [
        | half |
        count < 60 ifTrue: [^(self nextInteger: 1 << count) - 1].
        half := count // 2.
        ^(self nextBits: count - half) << half + (self nextBits: half)
    ]
]

Object subclass: BenchmarkResult [
    "How often a block ran, and for how long.

     (BenchmarkResult iterations: 3000 elapsedTime: 2 seconds) frequency >>> 1500"
    | iterations elapsedTime |

    BenchmarkResult class >> iterations: count elapsedTime: aDuration [
        ^self new setIterations: count elapsedTime: aDuration
    ]

    setIterations: count elapsedTime: aDuration [
        iterations := count.
        elapsedTime := aDuration
    ]

    iterations [ ^iterations ]
    elapsedTime [ ^elapsedTime ]
    period [ ^elapsedTime / iterations ]

    frequency [
        "Answer the runs in a second."
        ^iterations * 1e9 / (elapsedTime asNanoSeconds max: 1)
    ]

    printOn: aStream [
        aStream
            nextPutAll: iterations asStringWithCommas , ' iterations in ';
            nextPutAll: elapsedTime humanReadablePrintString , '. ';
            nextPutAll: (self frequency printShowingDecimalPlaces: 3) , ' per second'
    ]
]

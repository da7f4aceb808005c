Object subclass: Profile [
    "What the sampler saw while a block ran."
    | samples |

    record: aBlock [
        <hidden>
        | recording |
        ^[recording := self start. aBlock value]
            ensure: [recording ifNotNil: [samples := self stop: recording]]
    ]

    recordAndPrint: aBlock [
        <hidden>
        ^[self record: aBlock] ensure: [Transcript nextPutAll: self report; flush]
    ]

    report [
        "Answer the tally, as a String."
        samples ifNil: [^self error: 'This profile has recorded nothing'].
        ^self tallyOf: samples
    ]

    "Private"

    start [
        <primitive: 'profileStart'>
        ^self primitiveFailed
    ]

    stop: recording [
        <primitive: 'profileStop'>
        ^self primitiveFailed
    ]

    tallyOf: handle [
        <primitive: 'profileReport'>
        ^self primitiveFailed
    ]
]

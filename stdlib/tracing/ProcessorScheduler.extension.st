ProcessorScheduler extend [
    stallLimit [
        "Answer how long the VM may go without a chance to switch before scheduler_stall fires.

         Processor stallLimit >>> 2 milliSeconds"
        ^Duration nanoSeconds: self stallNanoseconds
    ]

    stallLimit: aDuration [
        (aDuration isKindOf: Duration) ifFalse: [
            ^InvalidArgument signal: 'A stall limit is a Duration, not ' , aDuration briefDescription].
        self stallNanoseconds: aDuration asNanoSeconds
    ]

    "Primitives"

    stallNanoseconds [ <primitive: 'stallLimit'> ^self primitiveFailed ]

    stallNanoseconds: anInteger [
        <primitive: 'stallLimitSet'>
        <hidden>
        ^InvalidArgument signal: 'A stall limit is more than zero, and less than 36 years'
    ]
]

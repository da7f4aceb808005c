BlockClosure extend [
    promise [
        "Spawn a process to evaluate the block, and answer a Promise of its value.

         [3 + 4] promise value >>> 7"
        ^self promiseAt: Processor activePriority
    ]

    promiseAt: priority [
        <hidden>
        | promise |
        self numArgs = 0 ifFalse: [^self wrongArgumentCount: 0].
        promise := Promise new.
        promise prepareToRun: [promise resolveWith: self value].
        promise process priority: priority; resume.
        ^promise
    ]

    future [ ^self promise ]

    valueWithinMilliseconds: aNumber onTimeout: timeoutBlock [
        <hidden>
        ^self
            valueWithin: (aNumber ifNotNil: [Delay forMilliseconds: aNumber])
            onTimeout: timeoutBlock
    ]

    valueAfterWaiting: aDelay [
        "Evaluate the block later, in a process of its own, and answer that process."
        ^[aDelay wait. self value] fork
    ]
]

Object subclass: TimeLimit [
    "One valueWithin:onTimeout: that is under way. A timer process interrupts the block, and asks
     again until it succeeds: an interrupt is lost if another one unwinds it, and is turned down
     while an ensure: block runs, since that may be releasing a lock."
    | process exit isOver finished refusals isNewRequest |
    Expired := nil.

    TimeLimit class >> isUnwinding: aProcess [
        "Answer whether a limit has run out, and is cutting that process's block short."
        ^Expired notNil and: [Expired includes: aProcess]
    ]

    initialize [
        process := Processor activeProcess.
        isOver := false.
        finished := Semaphore new.
        refusals := 0
    ]

    limit: aBlock to: aDelay [
        "Answer the block's value in an Array, or nil if it took too long."
        <hidden>
        exit := [^nil].
        ^[[self watch: aDelay] forkAt: Processor timingPriority named: 'timeout'. {aBlock value}]
            ensure: [self finish]
    ]

    "Private"

    finish [
        <atomic>
        isOver ifTrue: [Expired remove: process ifAbsent: []].
        isOver := true.
        finished signal
    ]

    watch: aDelay [
        "The time starts again for a process that a debugger has held, unless it began in there."
        | isInDebugger held |
        isInDebugger := Debugger isEvaluatingIn: process.
        [held := Debugger lastHeld: process.
        finished wait: aDelay.
        isOver or: [isInDebugger or: [(Debugger lastHeld: process) = held]]] whileFalse.
        [isOver or: [process isTerminated]] whileFalse: [
            isNewRequest := true.
            process interruptWith: [self expire].
            finished waitTimeoutMilliseconds: 10]
    ]

    expire [
        "An ensure: block that hangs is spared for about a second. Requests that piled up while the
         process could not run count as one."
        <atomic>
        <hidden>
        isOver ifTrue: [^self].
        isNewRequest ifTrue: [refusals := refusals + 1].
        isNewRequest := false.
        (self isCleaningUp and: [refusals <= 100]) ifTrue: [^self].
        isOver := true.
        (Expired ifNil: [Expired := IdentitySet new]) add: process.
        exit value
    ]

    isCleaningUp [
        <primitive: 'isCleaningUpInside'>
        ^self primitiveFailed
    ]
]

Object subclass: Semaphore [
    "Counts signals, and blocks a process that waits when there are none. Waiters wake in the order
     in which they came. The VM owns the instance variables.

     (Semaphore new signal; yourself) wait isSignaled >>> false"
    | firstWaiter excessSignals |

    Semaphore class >> forMutualExclusion [ ^self new signal; yourself ]

    initialize [ excessSignals := 0 ]

    signal [
        <primitive: 'semaphoreSignal'>
        ^self primitiveFailed
    ]

    signalAll [
        "Wake every process that is waiting now."
        <primitive: 'semaphoreSignalAll'>
        ^self primitiveFailed
    ]

    wait [
        <primitive: 'semaphoreWait'>
        ^self primitiveFailed
    ]

    wait: aDuration [
        "This and the other timed waits answer true if the time ran out. nil is no limit.

         (Semaphore new wait: 1 milliSeconds) >>> true"
        ^(self waitUntil: (aDuration ifNotNil: [aDuration asDelay deadline])) not
    ]

    waitTimeoutMilliseconds: aNumber [
        ^self wait: (aNumber ifNotNil: [Delay forMilliseconds: aNumber])
    ]

    waitTimeoutMSecs: aNumber [ ^self waitTimeoutMilliseconds: aNumber ]

    waitTimeoutSeconds: aNumber [ ^self wait: (aNumber ifNotNil: [Delay forSeconds: aNumber]) ]

    wait: aDuration onCompletion: completionBlock onTimeout: timeoutBlock [
        ^(self wait: aDuration) ifTrue: [timeoutBlock value] ifFalse: [completionBlock value]
    ]

    waitTimeoutMilliseconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [
        ^self
            wait: (aNumber ifNotNil: [Delay forMilliseconds: aNumber])
            onCompletion: completionBlock
            onTimeout: timeoutBlock
    ]

    waitTimeoutSeconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [
        ^self
            wait: (aNumber ifNotNil: [Delay forSeconds: aNumber])
            onCompletion: completionBlock
            onTimeout: timeoutBlock
    ]

    critical: aBlock [
        "A process that is terminated in here gives back a signal exactly if it took one."
        | isHeld |
        isHeld := false.
        ^[self lockThen: [isHeld := true]. aBlock value] ensure: [isHeld ifTrue: [self unlock]]
    ]

    critical: aBlock ifLocked: lockedBlock [
        | isHeld |
        isHeld := false.
        ^[[self isSignaled ifTrue: [self lock. isHeld := true]] valueUnpreemptively.
          isHeld ifTrue: [aBlock value] ifFalse: [lockedBlock value]]
            ensure: [isHeld ifTrue: [self unlock]]
    ]

    critical: aBlock ifCurtailed: cleanup [ ^self critical: [aBlock ifCurtailed: cleanup] ]

    critical: aBlock ifError: errorBlock [
        "The second block runs once the lock is free.

         (Semaphore forMutualExclusion critical: [1 / 0] ifError: [#failed]) >>> #failed"
        | failure result |
        result := self critical: [aBlock on: Error do: [:error | failure := error]].
        ^failure ifNil: [result] ifNotNil: [errorBlock cull: failure]
    ]

    criticalReleasingOnError: aBlock [
        "As #critical:, but any exception frees the lock before its handler runs."
        | isHeld release |
        isHeld := false.
        release := [[isHeld ifTrue: [isHeld := false. self unlock]] valueUnpreemptively].
        ^[self lockThen: [isHeld := true].
          aBlock on: Exception do: [:exception | release value. exception pass]] ensure: release
    ]

    terminateProcess [
        "Terminate the process that has waited longest, if there is one."
        (Processor allProcesses detect: [:each | each tableIndex = firstWaiter] ifNone: [^self])
            terminate
    ]

    excessSignals [ ^excessSignals ]

    isSignaled [ ^excessSignals > 0 ]

    isEmpty [
        "Answer whether no process is waiting."
        ^firstWaiter isNil
    ]

    consumeAllSignals [ excessSignals := 0 ]

    initSignals [ self consumeAllSignals ]

    postCopy [
        "The waiters stay with the original."
        firstWaiter := nil
    ]

    "Private"

    lock [
        "This and #unlock are #wait and #signal, but tell a request's trace that it is a lock."
        <primitive: 'semaphoreLock'>
        ^self primitiveFailed
    ]

    unlock [
        <primitive: 'semaphoreUnlock'>
        ^self primitiveFailed
    ]

    firstWaiter [
        "Answer the tableIndex of the process that a signal would wake, or nil."
        ^firstWaiter
    ]

    lockThen: aBlock [
        <atomic>
        self lock.
        ^aBlock value
    ]

    openForGood [
        "Let every waiter through from now on, even one that is suspended at the moment."
        <atomic>
        self signalAll.
        excessSignals := SmallInteger maxVal // 2
    ]

    waitUntil: deadline [
        <primitive: 'semaphoreWaitUntil'>
        ^self primitiveFailed
    ]
]

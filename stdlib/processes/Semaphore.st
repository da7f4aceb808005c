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
        <atomic>
        [self isEmpty] whileFalse: [self signal]
    ]

    wait [
        <primitive: 'semaphoreWait'>
        ^self primitiveFailed
    ]

    wait: aDuration [
        "This and the other timed waits answer true if the time ran out.

         (Semaphore new wait: 1 milliSeconds) >>> true"
        ^self waitOrTimeOut: aDuration asDelay
    ]

    waitTimeoutMilliseconds: aNumber [ ^self waitOrTimeOut: (Delay forMilliseconds: aNumber) ]

    waitTimeoutMSecs: aNumber [ ^self waitTimeoutMilliseconds: aNumber ]

    waitTimeoutSeconds: aNumber [ ^self waitOrTimeOut: (Delay forSeconds: aNumber) ]

    wait: aDuration onCompletion: completionBlock onTimeout: timeoutBlock [
        ^(self wait: aDuration) ifTrue: [timeoutBlock value] ifFalse: [completionBlock value]
    ]

    waitTimeoutMilliseconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [
        ^self
            wait: (Delay forMilliseconds: aNumber)
            onCompletion: completionBlock
            onTimeout: timeoutBlock
    ]

    critical: aBlock [
        "A process that is terminated in here gives back a signal exactly if it took one."
        | isHeld |
        isHeld := false.
        ^[self waitThen: [isHeld := true]. aBlock value] ensure: [isHeld ifTrue: [self signal]]
    ]

    critical: aBlock ifLocked: lockedBlock [
        | isHeld |
        isHeld := false.
        ^[[self isSignaled ifTrue: [self wait. isHeld := true]] valueUnpreemptively.
          isHeld ifTrue: [aBlock value] ifFalse: [lockedBlock value]]
            ensure: [isHeld ifTrue: [self signal]]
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

    waitThen: aBlock [
        <atomic>
        self wait.
        ^aBlock value
    ]

    waitOrTimeOut: aDelay [ ^(self waitUntil: aDelay deadline) not ]

    waitUntil: deadline [
        <primitive: 'semaphoreWaitUntil'>
        ^self primitiveFailed
    ]
]

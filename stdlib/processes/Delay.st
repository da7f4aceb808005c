Object subclass: Delay [
    "A length of time for which a process can sleep, as often as it likes.

     (Delay forSeconds: 1/2) delayDuration >>> 500"
    | nanoseconds semaphore sleeper wakeUp timer |

    Delay class >> forNanoseconds: aNumber [ ^self for: aNumber times: 1 ]

    Delay class >> forMicroseconds: aNumber [ ^self for: aNumber times: 1000 ]

    Delay class >> forMilliseconds: aNumber [ ^self for: aNumber times: 1000000 ]

    Delay class >> forSeconds: aNumber [ ^self for: aNumber times: 1000000000 ]

    Delay class >> forMinutes: aNumber [ ^self for: aNumber times: 60000000000 ]

    Delay class >> forHours: aNumber [ ^self for: aNumber times: 3600000000000 ]

    Delay class >> forDays: aNumber [ ^self for: aNumber times: 86400000000000 ]

    Delay class >> timeoutSemaphore: aSemaphore afterMSecs: aNumber [
        "Signal the semaphore after that time, unless the answer is sent #unschedule first."
        ^(self forMilliseconds: aNumber) setSemaphore: aSemaphore; schedule
    ]

    Delay class >> forDuration: aDuration [ ^self forNanoseconds: aDuration asNanoSeconds ]

    Delay class >> for: aNumber times: nanosecondsEach [
        <hidden>
        aNumber isNumber ifFalse: [
            ^InvalidArgument signal: 'A delay needs a number, not ' , aNumber briefDescription].
        ^self basicNew setNanoseconds: ((aNumber * nanosecondsEach) rounded max: 0)
    ]

    setNanoseconds: anInteger [ nanoseconds := anInteger ]

    setSemaphore: aSemaphore [ semaphore := aSemaphore ]

    wait [
        | end |
        end := self deadline.
        self sleepWithoutSemaphoreUntil: end.
        semaphore ifNotNil: [semaphore waitUntil: end]
    ]

    asDelay [ ^self ]

    delayDuration [
        "Answer the length in milliseconds."
        ^nanoseconds / 1000000
    ]

    millisecondDelayDuration [ ^nanoseconds // 1000000 ]

    deadline [
        "Answer the time on the monotonic clock at which a wait that starts now would end."
        ^Time nanosecondClock + nanoseconds min: SmallInteger maxVal
    ]

    printOn: aStream [
        aStream nextPutAll: 'a Delay('; print: nanoseconds // 1000000; nextPutAll: ' msecs)'
    ]

    sleepUntil: deadline [
        <primitive: 'sleepUntil'>
        ^self primitiveFailed
    ]

    "As a timer"

    delaySemaphore [
        "Answer a Semaphore whose signal ends a wait early. Few delays need one, so it is made here,
         and a process that is asleep already moves over to it."
        <atomic>
        semaphore ifNil: [
            semaphore := Semaphore new.
            (sleeper notNil and: [sleeper isSuspended not])
                ifTrue: [sleeper interruptWith: [wakeUp on: BlockCannotReturn do: [nil]]]].
        ^semaphore
    ]

    schedule [
        "Signal the #delaySemaphore when the time is up. The sender does not wait."
        | end |
        self unschedule.
        end := self deadline.
        timer := [self sleepUntil: end. self delaySemaphore signal]
            forkAt: Processor timingPriority named: 'delay'
    ]

    unschedule [ timer ifNotNil: [timer terminate] ]

    isExpired [ ^self delaySemaphore isSignaled ]

    "Private"

    sleepWithoutSemaphoreUntil: deadline [
        wakeUp := [^self].
        sleeper := Processor activeProcess.
        semaphore ifNil: [self sleepUntil: deadline].
        sleeper := nil
    ]
]

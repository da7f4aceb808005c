Object subclass: TestWatchdog [
    "Runs one test in a process of its own, and watches from a higher priority. So a test that
     spins, waits for ever or ends its own process costs the run no more than its time limit. It
     also hears of every other process that fails meanwhile."
    | outcome result worker wakeUp isOver started timeLimit environment |

    Current := nil.

    TestWatchdog class >> current [ ^Current ]

    outcome [ ^outcome ]

    run: aTestCase for: aResult [
        "Answer a TestOutcome."
        | outer observer priority |
        result := aResult.
        outcome := TestOutcome for: aTestCase.
        timeLimit := aTestCase defaultTimeLimit.
        wakeUp := Semaphore new.
        isOver := false.
        outer := Current.
        observer := Smalltalk failureObserver.
        Smalltalk failureObserver: (Current := self).
        priority := Processor activePriority.
        [Processor activeProcess priority: Processor highestPriority.
        self startAt: priority.
        self watch] ensure: [
            Current := outer.
            Smalltalk failureObserver: observer.
            Processor activeProcess priority: priority].
        ^outcome
    ]

    timeLimit: aDuration [
        timeLimit := aDuration.
        wakeUp signal
    ]

    "Sent in the process concerned"

    noteFailure: anException in: aProcess report: aStringOrNil [
        <atomic>
        ((outcome precedes: aProcess) or: [outcome expects: anException]) ifFalse: [
            (result blameStarterFor: anException in: aProcess report: aStringOrNil) ifTrue: [^self]].
        outcome noteFailure: anException in: aProcess report: aStringOrNil
    ]

    "Private"

    startAt: priority [
        started := Time nanosecondClock.
        worker := [[outcome runTest. environment ifNotNil: [environment deactivated]] ensure: [isOver := true. wakeUp signal]] newProcess.
        outcome noteStartIn: worker.
        worker name: outcome test printString; priority: priority; resume
    ]

    watch [
        [isOver or: [self millisecondsLeft <= 0]]
            whileFalse: [wakeUp waitTimeoutMilliseconds: self millisecondsLeft].
        isOver ifTrue: [worker joinWithin: 1 second] ifFalse: [self stopWorker].
        self stopRunaways.
        Rejection reportUnseenSuchThat: [:each | outcome precedes: each process].
        outcome finishAfter: Time nanosecondClock - started in: worker
    ]

    millisecondsLeft [
        "A test with no limit is looked at once an hour."
        timeLimit ifNil: [^3600000].
        ^timeLimit asMilliSeconds - (Time nanosecondClock - (started max: (Debugger lastHeld: worker)) // 1000000)
    ]

    stopWorker [
        "Terminating runs tearDown, which may hang in turn. It gets a second, and is then left."
        outcome noteTimeoutAfter: timeLimit in: worker.
        [worker terminate] forkAt: worker priority + 1.
        wakeUp waitTimeoutMilliseconds: 1000.
        isOver ifFalse: [worker suspend]
    ]

    stopRunaways [
        "A process that the test forked, and that never waits, would starve every later test."
        | offspring |
        offspring := Processor allProcesses select: [:each | each pid > worker pid].
        100 timesRepeat: [
            (offspring anySatisfy: [:each | each state == #ready]) ifFalse: [^self].
            1 milliSeconds wait].
        offspring do: [:each | each state == #ready ifTrue: [each suspend]]
    ]

    environment [
        <atomic>
        ^environment ifNil: [environment := TestExecutionEnvironment new setWatchdog: self process: worker]
    ]
]

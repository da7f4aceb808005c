Object subclass: Promise [
    "A value that some process will supply, or else the reason why it could not. The first outcome
     stands, and any number of processes may wait for it. An Exception that rejects it is reported
     if nobody ever asks.

     ([6 * 7] promise then: [:answer | answer + 1]) value >>> 43"
    | state outcome settled dependents process rejection wasAsked |

    Promise class >> resolvedWith: anObject [ ^self new resolveWith: anObject ]

    Promise class >> rejectedWith: reason [ ^self new rejectWith: reason ]

    Promise class >> all: promises [
        "Answer a promise of an Array of their values, or of the first rejection in that order.

         (Promise all: {[1] promise. Promise resolvedWith: 2}) value >>> #(1 2)"
        | all |
        all := promises asArray copy.
        ^[[all collect: [:each | each value]] ifCurtailed: [
            all do: [:each | (each isKindOf: Promise) ifTrue: [each noteAsked]]]] promise
    ]

    initialize [
        state := #pending.
        wasAsked := false.
        settled := Semaphore new
    ]

    "Settling"

    resolveWith: anObject [ self settleAs: #resolved with: anObject ]

    rejectWith: reason [
        "The reason is an Exception, or any object that says what went wrong."
        self
            rejectWith: reason
            noting: ((reason isKindOf: Exception) ifTrue: [Rejection by: reason report: nil])
    ]

    "Looking"

    isPending [ ^state == #pending ]

    isResolved [ ^state == #resolved ]

    isRejected [
        state == #rejected ifFalse: [^false].
        self noteAsked.
        ^true
    ]

    reason [
        "Answer why the promise was rejected, or nil."
        ^self isRejected ifTrue: [outcome]
    ]

    process [
        "Answer the process that works on the promise, if it has one. Terminate that to cancel it."
        ^process ifNotNil: [self watchedProcess]
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: state.
        self isPending ifFalse: [aStream nextPutAll: ': '; nextPutAll: outcome briefDescription].
        aStream nextPut: $)
    ]

    "Waiting"

    value [
        "Wait for the value. A rejection is signalled: as a copy of its Exception, so that each
         waiter has its own, or else as a BrokenPromise."
        <hidden>
        self isPending ifTrue: [settled wait].
        self isResolved ifTrue: [^outcome].
        self noteAsked.
        (outcome isKindOf: Exception) ifTrue: [^outcome copy signal].
        ^(BrokenPromise for: outcome) signal
    ]

    wait [
        <hidden>
        ^self value
    ]

    valueWithin: aDuration onTimeout: aBlock [
        "The work goes on after a timeout.

         (Promise new valueWithin: 1 milliSeconds onTimeout: [#late]) >>> #late"
        <hidden>
        (self isPending and: [settled wait: aDuration]) ifTrue: [^aBlock value].
        ^self value
    ]

    valueWithin: aDuration [
        <hidden>
        ^self valueWithin: aDuration onTimeout: [
            TimedOut signal: 'The promise had no value' after: aDuration]
    ]

    "Going on without waiting. Each block runs in a process of its own"

    then: aBlock [ ^self then: aBlock ifRejected: nil ]

    ifRejected: aBlock [ ^self then: nil ifRejected: aBlock ]

    then: valueBlock ifRejected: reasonBlock [
        "Answer a promise of what the block answers, or if that is a promise, of its value.

         ([1 / 0] promise ifRejected: [:error | error class]) value >>> ZeroDivide"
        | next |
        next := self class new.
        next prepareToRun: [
            next
                follow: self
                through: (self isResolved ifTrue: [valueBlock] ifFalse: [reasonBlock])].
        self resumeWhenSettled: next.
        ^next
    ]

    whenResolved: aBlock [
        "Unlike #then:, this and the next leave an error in the block to be reported as usual."
        self resumeWhenSettled: [self isResolved ifTrue: [aBlock cull: outcome]] newProcess beSliced
    ]

    whenRejected: aBlock [
        self resumeWhenSettled: [self isRejected ifTrue: [aBlock cull: outcome]] newProcess beSliced
    ]

    "Private"

    settleAs: newState with: anObject [
        <atomic>
        self isPending ifFalse: [^self].
        state := newState.
        outcome := anObject.
        settled openForGood.
        dependents ifNotNil: [Crowd serve: dependents with: [:each | each resume]].
        dependents := nil
    ]

    rejectWith: reason noting: aRejection [
        "A rejection of nil is for what needs no report."
        <atomic>
        self isPending ifFalse: [^self].
        (wasAsked or: [aRejection isNil]) ifFalse: [rejection := aRejection beUnseen].
        self settleAs: #rejected with: reason
    ]

    rejectAs: aPromise [
        "The two share one report, which to ask either prevents."
        <atomic>
        self isPending ifFalse: [^self].
        rejection := aPromise rejection.
        wasAsked ifTrue: [self noteAsked].
        self settleAs: #rejected with: aPromise outcome
    ]

    failWith: anError [
        "An error that comes too late to be the outcome is reported as in any process."
        <hidden>
        self isPending ifFalse: [^anError pass].
        self
            rejectWith: anError
            noting: (Rejection
                by: anError
                report: (anError stackReportHeaded: (Rejection headingFor: anError)))
    ]

    noteAsked [
        <atomic>
        wasAsked := true.
        rejection ifNotNil: [rejection beSeen]
    ]

    rejection [ ^rejection ]

    outcome [ ^outcome ]

    resumeWhenSettled: processOrPromise [
        <atomic>
        self isPending ifFalse: [processOrPromise resume. ^self].
        dependents := dependents ifNil: [OrderedCollection new] ifNotNil: [LongQueue inPlaceOf: dependents].
        dependents addLast: processOrPromise
    ]

    prepareToRun: aBlock [
        process := PromiseWorker for: [aBlock on: Error do: [:error | self failWith: error]]
    ]

    resume [ self watchedProcess resume ]

    watchedProcess [
        "If the process does not settle the promise, its end does. A watched process is never
         collected, so the watch begins only once it may run or be ended."
        ^process addExitWatcher: self; yourself
    ]

    noteExit: anExit [
        "The worker was cancelled, or else what ended it has been reported."
        self rejectWith: anExit reason noting: nil
    ]

    follow: aPromise through: aBlock [
        | result |
        aPromise waitUntilSettledOr: nil.
        aBlock ifNil: [
            ^aPromise isResolved
                ifTrue: [self resolveWith: aPromise outcome]
                ifFalse: [self rejectAs: aPromise]].
        aPromise noteAsked.
        result := aBlock cull: aPromise outcome.
        (result isKindOf: Promise)
            ifTrue: [self follow: result through: nil]
            ifFalse: [self resolveWith: result]
    ]

    waitUntilSettledOr: deadline [ settled waitUntil: deadline ]
]

Service extend [
    workersBetween: least and: most [
        "Bound the pool, for a controller and for plans."
        <hidden>
        self checkedCount: most atLeast: (self checkedCount: least atLeast: 1).
        bounds := least to: most.
        self publish
    ]

    objectiveP95: aDuration [
        "Say how soon 95 of 100 requests to each operation should be answered, queueing included."
        <hidden>
        objective := self checkedDuration: aDuration.
        self publish
    ]

    adaptEvery: aDuration [
        "Resize the pool ahead of the forecast load, and refuse what no pool could serve in time."
        <hidden>
        self controlEvery: aDuration isAdviceOnly: false
    ]

    adviseEvery: aDuration [
        "Decide as #adaptEvery: does, but change nothing."
        <hidden>
        self controlEvery: aDuration isAdviceOnly: true
    ]

    stopAdapting [
        "The pool keeps its size, and the queue gets its own limit back."
        controller ifNotNil: [controller retire]
    ]

    decisions [
        "Answer the controller's last thousand ServiceDecisions, the oldest first."
        ^controller ifNil: [#()] ifNotNil: [controller decisions]
    ]

    "Private"

    ownQueueLimit [ ^queueLimit ]

    controlEvery: aDuration isAdviceOnly: aBoolean [
        <hidden>
        self checkedDuration: aDuration.
        (bounds isNil or: [objective isNil]) ifTrue: [
            ^IllegalOperation signal: 'A controller needs workersBetween:and: and objectiveP95: first'].
        self stopAdapting.
        controller := ServiceController for: self every: aDuration isAdviceOnly: aBoolean.
        self isRunning ifTrue: [controller start]
    ]

    checkedDuration: aDuration [
        <hidden>
        ((aDuration isKindOf: Duration) and: [aDuration between: 1 microSeconds and: 365 days])
            ifTrue: [^aDuration].
        ^InvalidArgument signal:
            'Expected a Duration, such as 50 milliSeconds, not ' , aDuration briefDescription
    ]
]

Object subclass: PendingCasts [
    "The casts that have been accepted, and are not over. Nobody waits for a cast, so the program
     does, for five seconds at its end. If any is still left, it says so and fails."
    | counts lost servers isEnding |
    Current := nil.

    PendingCasts class >> current [
        <atomic>
        ^Current ifNil: [ProgramEnd add: (Current := self new). Current]
    ]

    initialize [
        counts := Dictionary new.
        lost := Bag new.
        servers := IdentitySet new.
        isEnding := false
    ]

    add: name [
        "Answer whether the program will wait for it. Once that is ending, it waits only for those
         that come of the ones that it had, or a busy sender would keep it going."
        <atomic>
        (isEnding and: [(servers includes: Processor activeProcess) not]) ifTrue: [^false].
        counts at: name put: (counts at: name ifAbsent: [0]) + 1.
        ^true
    ]

    noteServing [
        <atomic>
        servers add: Processor activeProcess
    ]

    remove: name [
        <atomic>
        servers remove: Processor activeProcess ifAbsent: [nil].
        counts at: name put: (counts at: name) - 1
    ]

    drop: name [
        "One that the end of the program turns away counts against it."
        <atomic>
        self remove: name.
        (isEnding or: [Smalltalk isShuttingDown]) ifTrue: [lost add: name]
    ]

    "Sent by ProgramEnd"

    finish [
        | deadline |
        isEnding := true.
        deadline := (Delay forSeconds: 5) deadline.
        [(counts allSatisfy: [:each | each <= 0]) or: [Time nanosecondClock >= deadline]]
            whileFalse: [(Delay forMilliseconds: 1) wait]
    ]

    reportLosses [
        "Each is reported once."
        | all |
        all := lost.
        counts keysAndValuesDo: [:name :count | count > 0 ifTrue: [all add: name withOccurrences: count]].
        counts := counts collect: [:each | 0].
        lost := Bag new.
        all asSet sorted do: [:name | self report: (all occurrencesOf: name) lostTo: name].
        ^all notEmpty
    ]

    "Private"

    report: count lostTo: name [
        Smalltalk writeError: 'spyglass: the program ended without serving ' , count printString
            , (count = 1 ifTrue: [' cast to '] ifFalse: [' casts to ']) , name , String lf
    ]
]

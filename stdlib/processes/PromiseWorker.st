Process subclass: PromiseWorker [
    "The process that works out the value of a Promise."

    PromiseWorker class >> for: aBlock [
        ProgramEnd add: Rejection.
        ^(self for: aBlock priority: Processor activePriority) beSliced
    ]

    PromiseWorker class >> giveLastTurns [
        "The main process may end before a worker has begun, and one that fails at once would go
         unheard. Each gets a few time slices, at a priority that lets no other process run."
        | deadline turns |
        deadline := (Delay forMilliseconds: 10) deadline.
        turns := 0.
        [(turns := turns + 1) <= 20 or: [Time nanosecondClock < deadline]] whileTrue: [
            | ready |
            ready := Processor allProcesses select: [:each |
                each class == self and: [each state == #ready]].
            ready isEmpty ifTrue: [^self].
            ready do: [:each | each priority: Processor activePriority].
            Processor yield]
    ]
]

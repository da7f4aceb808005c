Object subclass: Crowd [
    "Does something brief for each of many, such as waking it, where an atomic loop would hold up
     every process. A few are served at once. Many are served by a process of the highest priority,
     which rests between batches. So a busy process can neither starve the crowd nor be starved by
     it, and the end of the sender does not leave the work half done."

    Crowd class >> includesSize: count [ ^count > 100 ]

    Crowd class >> serve: members with: aBlock [
        "The block is atomic for each member, and must not wait. Nobody may change the collection
         from here on. Answer the process that serves them, or nil if that is over."
        <atomic>
        <hidden>
        (self includesSize: members size) ifFalse: [members do: aBlock. ^nil].
        ^[self serveInBatches: members with: aBlock] forkAt: Processor highestPriority named: 'crowd'
    ]

    "Private"

    Crowd class >> serveInBatches: members with: aBlock [
        | batch endOfBatch |
        batch := Delay forMicroseconds: 100.
        endOfBatch := batch deadline.
        members do: [:each |
            self serveOne: each with: aBlock.
            Time nanosecondClock < endOfBatch ifFalse: [batch wait. endOfBatch := batch deadline]]
    ]

    Crowd class >> serveOne: member with: aBlock [
        <atomic>
        <hidden>
        aBlock value: member
    ]
]

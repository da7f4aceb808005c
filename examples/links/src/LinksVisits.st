Object subclass: LinksVisits [
    "Counts visits in memory and stores them twice a second, so that a redirect waits for no disk.
     A crash loses the last of these counts, and nothing else."
    | store counts lock |

    LinksVisits class >> for: aStore [ ^self new setStore: aStore ]

    setStore: aStore [
        store := aStore.
        counts := Bag new.
        lock := Mutex new
    ]

    note: code [ lock critical: [counts add: code] ]

    run [ [[500 milliSeconds wait. self save] repeat] ensure: [self save] ]

    save [
        | taken |
        lock critical: [taken := counts. counts := Bag new].
        taken isEmpty ifTrue: [^self].
        [store addVisits: taken] on: DatabaseError do: [:error |
            Log warning: 'Cannot store visits yet' with: {#reason -> error messageText}.
            lock critical: [taken doWithOccurrences: [:code :count | counts add: code withOccurrences: count]]]
    ]
]

Object subclass: Stopwatch [
    "Adds up the time between each activate and the suspend after it, on the monotonic clock.

     Stopwatch new duration >>> 0 seconds"
    | finishedRuns startedAt startedOnClock |

    initialize [ self reset ]

    "Running"

    activate [
        self isActive ifTrue: [^self].
        startedAt := DateAndTime now.
        startedOnClock := Time nanosecondClock
    ]

    suspend [
        finishedRuns := self timespans.
        startedAt := nil
    ]

    reset [
        finishedRuns := #().
        startedAt := nil
    ]

    reActivate [ self suspend; activate ]

    stop [ self suspend ]
    isActive [ ^startedAt notNil ]
    isSuspended [ ^startedAt isNil ]

    "Reading"

    timespans [
        self isActive ifFalse: [^finishedRuns].
        ^finishedRuns copyWith:
            (startedAt to: startedAt + (Time nanosecondClock - startedOnClock) nanoSeconds)
    ]

    duration [ ^self timespans inject: Duration zero into: [:total :each | total + each duration] ]
    start [ ^self timespans first start ]
    end [ ^self timespans last limit ]

    printOn: aStream [
        super printOn: aStream.
        aStream
            nextPutAll: (self isActive ifTrue: ['(active:'] ifFalse: ['(suspended:']);
            print: self duration; nextPut: $)
    ]
]

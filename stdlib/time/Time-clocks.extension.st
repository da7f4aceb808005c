Time extend [
    "The monotonic clock"

    Time class >> nanosecondClock [
        "This clock never goes back, and timers and probes read it too. Its zero is arbitrary."
        <primitive: 'clockMonotonicNanoseconds'>
        ^self primitiveFailed
    ]

    Time class >> isVirtual [
        "Answer whether the program runs with --virtual-clock."
        <primitive: 'clockIsVirtual'>
        ^self primitiveFailed
    ]

    Time class >> millisecondClockValue [ ^self nanosecondClock // 1000000 ]
    Time class >> millisecondsSince: earlier [ ^self millisecondClockValue - earlier ]
    Time class >> milliseconds: later since: earlier [ ^later - earlier ]

    Time class >> nanosecondsToRun: aBlock [
        | start |
        start := self nanosecondClock.
        aBlock value.
        ^self nanosecondClock - start
    ]

    Time class >> microsecondsToRun: aBlock [ ^(self nanosecondsToRun: aBlock) // 1000 ]
    Time class >> millisecondsToRun: aBlock [ ^(self nanosecondsToRun: aBlock) // 1000000 ]

    "The calendar clock"

    Time class >> unixMicroseconds [ <primitive: 'clockUnixMicroseconds'> ^self primitiveFailed ]

    Time class >> microsecondClockValue [
        "Counted from the start of 1901 in UTC. This clock jumps when someone sets the date."
        ^self unixMicroseconds + (2177452800 * 1000000)
    ]

    Time class >> microsecondsSince: earlier [ ^self microsecondClockValue - earlier ]
    Time class >> primUTCMillisecondsClock [ ^self microsecondClockValue // 1000 ]
    Time class >> primUTCMicrosecondsClock [ ^self microsecondClockValue ]
    Time class >> primUTCSecondsClock [ ^self totalSeconds ]
    Time class >> totalSeconds [ ^self microsecondClockValue // 1000000 ]
]

Object subclass: RestartBackoff [
    "How long a child waits for each restart. Its pauses are in nanoseconds.

     ((RestartBackoff from: 1 seconds asDelay to: 3 seconds asDelay) after: 2000000000) >>> 3000000000"
    | shortest longest |

    RestartBackoff class >> from: firstDelay to: lastDelay [
        <hidden>
        (firstDelay delayDuration > 0 and: [lastDelay delayDuration >= firstDelay delayDuration]) ifFalse: [
            ^InvalidArgument signal: 'A back-off goes from a time above zero to one at least as long, not from '
                , firstDelay millisecondDelayDuration printString , ' ms to '
                , lastDelay millisecondDelayDuration printString , ' ms'].
        ^self basicNew
            setShortest: firstDelay delayDuration * 1000000
            longest: lastDelay delayDuration * 1000000
    ]

    setShortest: first longest: last [
        shortest := first.
        longest := last
    ]

    after: pause [
        "Answer the next pause. The first follows nil."
        ^pause ifNil: [shortest] ifNotNil: [pause * 2 min: longest]
    ]

    isResetByRunOf: nanoseconds [ ^nanoseconds >= longest ]
]

Object subclass: Delay [
    "A length of time for which a process can sleep, as often as it likes.

     (Delay forSeconds: 1/2) delayDuration >>> 500"
    | nanoseconds |

    Delay class >> forNanoseconds: aNumber [ ^self for: aNumber times: 1 ]

    Delay class >> forMicroseconds: aNumber [ ^self for: aNumber times: 1000 ]

    Delay class >> forMilliseconds: aNumber [ ^self for: aNumber times: 1000000 ]

    Delay class >> forSeconds: aNumber [ ^self for: aNumber times: 1000000000 ]

    Delay class >> forDuration: aDuration [ ^self forNanoseconds: aDuration asNanoSeconds ]

    Delay class >> for: aNumber times: nanosecondsEach [
        <hidden>
        aNumber isNumber ifFalse: [
            ^InvalidArgument signal: 'A delay needs a number, not ' , aNumber briefDescription].
        ^self basicNew setNanoseconds: ((aNumber * nanosecondsEach) rounded max: 0)
    ]

    setNanoseconds: anInteger [ nanoseconds := anInteger ]

    wait [ self sleepUntil: self deadline ]

    asDelay [ ^self ]

    delayDuration [
        "Answer the length in milliseconds."
        ^nanoseconds / 1000000
    ]

    deadline [
        "Answer the time on the monotonic clock at which a wait that starts now would end."
        ^Time nanosecondClock + nanoseconds min: SmallInteger maxVal
    ]

    printOn: aStream [
        aStream nextPutAll: 'a Delay('; print: nanoseconds // 1000000; nextPutAll: ' msecs)'
    ]

    sleepUntil: deadline [
        <primitive: 'sleepUntil'>
        ^self primitiveFailed
    ]
]

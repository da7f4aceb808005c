Object subclass: RemoteSignal [
    "An exception on its way into another process. It stays out while an ensure: block runs there,
     since that may be releasing a lock. One that hangs is spared for about a second."
    | exception process refusals |

    RemoteSignal class >> signal: anException in: aProcess [
        (self basicNew setException: anException process: aProcess) knock
    ]

    setException: anException process: aProcess [
        exception := anException.
        process := aProcess.
        refusals := 0
    ]

    "Private"

    knock [
        "A suspended process gets it once it is resumed."
        <atomic>
        | wasSuspended |
        wasSuspended := process isSuspended.
        process interruptWith: [self arrive].
        wasSuspended ifTrue: [process suspend]
    ]

    arrive [
        <hidden>
        (self isCleaningUp and: [(refusals := refusals + 1) <= 1000]) ifFalse: [^exception signal].
        [1 milliSeconds wait. self knock] forkAt: Processor timingPriority named: 'signal'
    ]

    isCleaningUp [
        <primitive: 'isCleaningUp'>
        ^self primitiveFailed
    ]
]

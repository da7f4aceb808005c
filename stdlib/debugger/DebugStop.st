Object subclass: DebugStop [
    "One process where it has stopped. It waits in #hold, and there does what the front asks, so an
     expression sees its locks and its local values. Once it has gone on, its frames are a picture.

     The reason is #breakpoint, #step, #pause, #halt, #signal or #error."
    | debugger process reason cause frames wakeUp job order isLive |

    DebugStop class >> in: aDebugger for: aSymbol by: anObject [
        <hidden>
        ^Debugger unwatched: [self new setDebugger: aDebugger reason: aSymbol cause: anObject]
    ]

    DebugStop class >> after: anException [
        "Answer a picture of the calls that led to it."
        ^(self in: nil for: #error by: anException) takeFrames
    ]

    "Accessing"

    process [ ^process ]

    reason [ ^reason ]

    cause [ ^cause ]

    frames [ ^frames ]

    isLive [ ^isLive ]

    exception [ ^(#(halt signal error) includes: reason) ifTrue: [cause] ]

    breakpoints [ ^reason == #breakpoint ifTrue: [cause] ifFalse: [#()] ]

    answerDo: aBlock [
        "Give the block what a call has just answered, if the step was out of one."
        (reason == #step and: [cause notNil]) ifTrue: [aBlock value: cause first]
    ]

    firstIndex [
        "Answer the frame to show first: the program's own, unless a step or a breakpoint led here."
        (#(step breakpoint) includes: reason) ifTrue: [^1].
        ^(frames findFirst: [:each | each isLibrary not]) max: 1
    ]

    "In the process itself"

    hold [
        "Answer whether it stopped. It may also leave by way of another frame."
        <hidden>
        ^Debugger unwatched: [self takeFrames serve ifNil: [false] ifNotNil: [order value. true]]
    ]

    "For the front"

    evaluate: code inFrame: index within: milliseconds [
        "Answer a DebugJob that is over. With nil for the time, it takes as long as it needs."
        | next |
        next := DebugJob on: [[(frames at: index) evaluate: code] ensure: [isLive ifTrue: [self takeFrames]]].
        (self offer: next) ifFalse: [^next run].
        ^next awaitWithin: milliseconds
    ]

    resume [
        self order: [self retryIfUnderstood].
        debugger unfollow: process
    ]

    release [
        job ifNotNil: [:it | it cancel].
        (isLive and: [order isNil]) ifTrue: [self order: []]
    ]

    step: kind inFrame: index [ self follow: [(frames at: index) step: kind. self retryIfUnderstood] ]

    return: anObject fromFrame: index [ self follow: [(frames at: index) return: anObject] ]

    restartFrame: index [ self follow: [(frames at: index) restart] ]

    terminate [ self follow: [process terminate] ]

    outdatedIndex [
        "Answer the innermost frame whose method has been changed since it was called, or 0."
        ^isLive ifTrue: [frames findFirst: [:each | each isOutdated]] ifFalse: [0]
    ]

    "Private"

    setDebugger: aDebugger reason: aSymbol cause: anObject [
        debugger := aDebugger.
        process := Processor activeProcess.
        reason := aSymbol.
        cause := anObject.
        isLive := false
    ]

    takeFrames [
        frames := DebugFrame allFor: self exception limit: 1000.
        debugger ifNil: [frames do: [:each | each beDead]]
    ]

    serve [
        | start before frame |
        frame := frames at: self firstIndex ifAbsent: [^nil].
        wakeUp := Semaphore new.
        isLive := true.
        start := Time nanosecondClock.
        ^[(debugger admit: self) ifTrue: [
            before := self noteStop: reason file: frame path line: frame line.
            self awaitOrder]] ensure: [
                self leave.
                before ifNotNil: [self noteResumption: before after: Time nanosecondClock - start]]
    ]

    awaitOrder [
        "A wait with no end would pass for a deadlock."
        [order isNil] whileTrue: [
            wakeUp waitTimeoutSeconds: 3600.
            job ifNotNil: [:it | it isOver ifFalse: [it run]]].
        ^order
    ]

    leave [
        <atomic>
        isLive := false.
        job ifNotNil: [job cancel].
        frames do: [:each | each beDead].
        debugger dismiss: self
    ]

    retryIfUnderstood [ reason == #error ifTrue: [DebugRetry ifPossibleAfter: cause] ]

    offer: aJob [
        <atomic>
        isLive ifFalse: [^false].
        job := aJob.
        wakeUp signal.
        ^true
    ]

    checkIsLive [
        (isLive and: [order isNil]) ifFalse: [
            DebugError signal: process printString , ' is not here any more. Its frames can only be looked at']
    ]

    follow: aBlock [
        self checkIsLive.
        debugger follow: process.
        self order: aBlock
    ]

    order: aBlock [
        self checkIsLive.
        debugger dismiss: self.
        order := aBlock.
        wakeUp signal
    ]

    noteStop: aSymbol file: path line: line [ <primitive: 'debugNoteStop'> ^self primitiveFailed ]

    noteResumption: before after: nanoseconds [ <primitive: 'debugNoteResumption'> ^self primitiveFailed ]
]

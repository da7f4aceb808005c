DebugStop subclass: RemoteStop [
    "Stands in the main isolate for a DebugStop in another, which does the work."

    RemoteStop class >> of: aProcess for: aSymbol by: anObject frames: anArray [
        self basicNew setProcess: aProcess reason: aSymbol cause: anObject frames: anArray
    ]

    evaluate: code inFrame: index within: milliseconds [
        | own |
        own := process.
        ^(DebugJob on: [
            (own isolate promise: [
                RemoteFrame portable: ((Debugger stopOf: own) evaluate: code inFrame: index within: milliseconds) checkedValue])
                    value]) run
    ]

    resume [
        self pass: [:stop | stop resume].
        debugger unfollow: process
    ]

    release [ isLive ifTrue: [self pass: [:stop | stop release]] ]

    step: kind inFrame: index [ self followBy: [:stop | stop step: kind inFrame: index] ]

    return: anObject fromFrame: index [ self followBy: [:stop | stop return: anObject fromFrame: index] ]

    restartFrame: index [ self followBy: [:stop | stop restartFrame: index] ]

    terminate [ self followBy: [:stop | stop terminate] ]

    outdatedIndex [
        | own |
        own := process.
        ^isLive ifTrue: [(own isolate promise: [(Debugger stopOf: own) outdatedIndex]) value] ifFalse: [0]
    ]

    "Private"

    setProcess: aProcess reason: aSymbol cause: anObject frames: anArray [
        debugger := Debugger current.
        process := aProcess.
        reason := aSymbol.
        cause := anObject.
        frames := anArray.
        isLive := true.
        (debugger notNil and: [debugger admit: self]) ifTrue: [process addExitWatcher: self] ifFalse: [self release]
    ]

    noteExit: anExit [ self leave ]

    leave [
        <atomic>
        isLive := false.
        process removeExitWatcher: self.
        debugger ifNotNil: [debugger dismiss: self]
    ]

    followBy: aBlock [
        self checkIsLive.
        debugger follow: process.
        self pass: aBlock
    ]

    pass: aBlock [
        | own |
        self checkIsLive.
        own := process.
        own peer post: [[aBlock value: (Debugger stopOf: own)] on: DebugError do: [nil]].
        self leave
    ]
]

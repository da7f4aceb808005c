Process extend [
    "Links, between this process and the running one"

    link [
        "When either ends for any reason but #normal, so does the other, unless it traps exits."
        <atomic>
        | active |
        active := Processor activeProcess.
        active == self ifTrue: [^self].
        Probe link: self kind: #link.
        self isAlive ifFalse: [^active takeExit: self asExit].
        self ties addLink: active.
        active ties addLink: self
    ]

    unlink [
        <atomic>
        Probe link: self kind: #unlink.
        self forgetLink: Processor activeProcess.
        Processor activeProcess forgetLink: self
    ]

    links [
        <atomic>
        ^ties ifNil: [#()] ifNotNil: [ties links asArray]
    ]

    trapExits: aBoolean [
        "While this is true, the end of a linked process and exit: each arrive as a ProcessExit."
        <atomic>
        self ties trapsExits: (aBoolean ifTrue: [true] ifFalse: [false])
    ]

    trapsExits [ ^ties notNil and: [ties trapsExits] ]

    exit: reason [
        "End the process, without waiting for it. Another process ignores #normal, and can trap any
         reason but #kill."
        <atomic>
        <hidden>
        Probe signal: self reason: reason.
        reason == #kill ifTrue: [^self endFor: #killed signalledBy: Processor activeProcess].
        self isActiveProcess ifTrue: [^self endFor: reason signalledBy: self].
        self takeExit: (ProcessExit process: Processor activeProcess reason: reason)
    ]

    "Monitors"

    monitor [
        "When this process ends, the running one gets a ProcessExit. If it has ended, that is now."
        <atomic>
        | active |
        active := Processor activeProcess.
        Probe link: self kind: #monitor.
        self isAlive ifTrue: [active ties addWatched: self].
        self addExitWatcher: active
    ]

    demonitor [
        "A ProcessExit that has arrived already stays in the mailbox."
        <atomic>
        Probe link: self kind: #demonitor.
        self removeExitWatcher: Processor activeProcess.
        Processor activeProcess stopWatching: self
    ]

    addExitWatcher: anObject [
        "The object is sent noteExit: with a ProcessExit. That must be brief, and must not wait."
        <atomic>
        self isAlive ifTrue: [self ties addWatcher: anObject] ifFalse: [anObject noteExit: self asExit]
    ]

    removeExitWatcher: anObject [
        <atomic>
        ties ifNotNil: [ties watchers remove: anObject ifAbsent: [nil]]
    ]

    "Names"

    Process class >> named: aSymbol [
        "Answer the living process that is registered so, or nil."
        ^ProcessNames at: aSymbol
    ]

    Process class >> registeredNames [ ^ProcessNames all ]

    registerAs: aSymbol [
        "Let Process named: find this process until it ends. A process has one such name at most."
        <atomic>
        <hidden>
        | holder |
        aSymbol isString ifFalse: [
            ^InvalidArgument signal: 'A process is named by a Symbol, not ' , aSymbol briefDescription].
        holder := ProcessNames localAt: aSymbol.
        (holder isNil or: [holder == self]) ifFalse: [
            ^self error: aSymbol asSymbol printString , ' is the name of ' , holder printString , ' already'].
        self isAlive ifFalse: [^self].
        self unregister.
        self ties registeredName: aSymbol asSymbol.
        ProcessNames at: aSymbol put: self.
        name ifNil: [self name: aSymbol]
    ]

    registeredName [ ^ties ifNotNil: [ties registeredName] ]

    unregister [
        <atomic>
        self registeredName ifNil: [^self].
        ProcessNames remove: ties registeredName.
        ties registeredName: nil
    ]

    "Private: the sender is atomic"

    announceEndAnswering: result [
        "The VM sends this, as the last act of a process that has ties."
        <hidden>
        self unregister.
        ties announce: self asExit.
        ties := nil.
        ^result
    ]

    asExit [ ^ProcessExit process: self reason: self exitReason ]

    ties [ ^ties ifNil: [ties := ProcessTies new] ]

    forgetLink: aProcess [ ties ifNotNil: [ties links remove: aProcess ifAbsent: [nil]] ]

    stopWatching: aProcess [ ties ifNotNil: [ties watched remove: aProcess ifAbsent: [nil]] ]

    noteExit: anExit [
        self stopWatching: anExit process.
        self deliver: anExit
    ]

    takeExit: anExit [
        <hidden>
        self trapsExits ifTrue: [^self deliver: anExit].
        anExit isNormal ifFalse: [self endFor: anExit reason signalledBy: anExit process]
    ]

    endFor: reason signalledBy: aProcess [
        "It unwinds just above the one that ended it, except in a cascade, which would soon take
         the highest priority."
        <hidden>
        | lead |
        (self doom: (reason ifNil: [#terminated]) asFailure: reason ~~ #normal) ifFalse: [^self].
        (self isMain and: [reason ~~ #normal]) ifTrue: [self report: reason from: aProcess].
        self isActiveProcess ifTrue: [^self].
        lead := aProcess isAlive ifTrue: [1] ifFalse: [0].
        self priority: ((aProcess priority + lead min: Processor highestPriority) max: self priority).
        self noteInterrupt
    ]

    report: reason from: aProcess [
        <hidden>
        | cause |
        cause := aProcess == self ifTrue: [''] ifFalse: [' by ' , aProcess printString].
        Smalltalk writeError: (self reportHeaded: self printString , ' was ended' , cause , ': '
            , ([reason printString] on: Error do: [reason class name]))
    ]

    reportHeaded: aString [
        "Answer the text at the place that the process has reached, and its stack."
        <primitive: 'processReport'>
        <hidden>
        ^aString
    ]
]

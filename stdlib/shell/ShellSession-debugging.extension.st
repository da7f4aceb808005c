ShellSession extend [
    "Debugging. The entry is the process that runs what was typed. The shell waits for the end of the
     main process, so an entry that stops hands that part to another, and its own end is news."

    debugger [
        (debugger notNil and: [debugger isAttached]) ifTrue: [^debugger].
        debugger := (Debugger attachTo: self) ifNil: [^DebugError signal: 'Another debugger is attached to this VM.'].
        ^self isRemote ifTrue: [debugger beExclusive] ifFalse: [debugger]
    ]

    lastFailure [ ^lastFailure ]

    isEntryUnderWay [ ^entry notNil and: [parked isNil] ]

    debug: code [
        <hidden>
        | block |
        block := (self prepare: code) first.
        self releaseParked.
        isDebuggingEntry := true.
        entry := [self step: 0 from: nil. self noteAnswer: block value] newProcess.
        self debugger follow: entry.
        entry name: 'debug'; beSliced; addExitWatcher: self; resume
    ]

    wake: aStop [
        "Someone is now looking at it."
        aStop == parked ifTrue: [
            parked := nil.
            self watchEntry].
        ^aStop
    ]

    writeEndingOn: aStream [
        "Answer whether the entry has ended since this was last asked."
        | last |
        last := ending ifNil: [^false].
        ending := nil.
        last ifNotEmpty: [aStream << (self showSafely: last first); lf].
        ^true
    ]

    processToPause [
        "Answer the one that a person who presses Ctrl-C has in mind, or nil."
        | ready |
        entry ifNotNil: [^entry].
        self isShell | self isRemote ifTrue: [^nil].
        ready := Processor allProcesses select: [:each | each state == #ready].
        ready ifNotEmpty: [^ready detectMax: [:each | each priority]].
        ^Processor allProcesses detect: [:each | each isMain] ifNone: [nil]
    ]

    leaveDebugger [
        "Answer the front's next state. A running VM is left as it was found."
        | abandoned |
        self isShell | self isRemote ifFalse: [^#quit].
        debugger ifNil: [^#done].
        abandoned := self isOwnShell ifTrue: [debugger stops collect: [:each | each process]] ifFalse: [#()].
        entry ifNotNil: [abandoned := abandoned copyWith: entry].
        self forgetEntry.
        debugger unfollowAll.
        abandoned do: [:each | each beginTermination; joinWithin: 1 second].
        ending := parked := nil.
        self isRemote ifTrue: [debugger detach].
        ^#done
    ]

    "Sent by ShellProcess"

    releaseParked [
        | stop |
        stop := parked ifNil: [^self].
        parked := nil.
        self forgetEntry.
        stop release.
        stop process join
    ]

    beginEntryIn: aProcess [
        (debugger isNil or: [debugger isAttached not]) ifTrue: [debugger := Debugger attachTo: self].
        entry := aProcess
    ]

    noteAnswer: anObject [
        <atomic>
        <hidden>
        entry == thisProcess ifFalse: [^self].
        entry isMain ifFalse: [
            ending := {anObject}.
            self tell: ''].
        self forgetEntry
    ]

    "Sent by the Debugger"

    isDebugging: aProcess [ ^isDebuggingEntry and: [aProcess == entry] ]

    noteFailure: anException [ self isOwnShell ifTrue: [self keepFailure: anException] ]

    noteReported: anException [
        "An entry that has failed can wait where it is, if its end would do nothing that others could miss."
        <hidden>
        (entry == thisProcess and: [entry isMain]) ifFalse: [^self].
        self hasLooseEnds ifFalse: [(parked := DebugStop in: debugger for: #error by: anException) hold].
        (entry == thisProcess and: [entry isMain]) ifTrue: [entry := parked := nil]
    ]

    noteStop: aStop [
        aStop == parked ifTrue: [
            ^([UnhandledError new abortProcessWith: aStop exception] forkAt: Processor highestPriority) beMain].
        (entry notNil and: [entry isMain]) ifTrue: [
            ([self] forkAt: Processor highestPriority) beMain.
            self watchEntry].
        self tell: (SafePrinter oneLine: aStop process printString , ' has stopped in '
            , (aStop frames at: aStop firstIndex) printString)
                , (self isShell ifTrue: ['. :debug looks at it'] ifFalse: ['']) , String lf
    ]

    noteEndOf: aProcess [ self tell: '' ]

    noteExit: anExit [
        anExit process == entry ifFalse: [^self].
        entry := nil.
        isDebuggingEntry := false.
        ending := #().
        self tell: ''
    ]

    "Private"

    keepFailure: anException [
        ((anException isKindOf: Exception) and: [anException class ~~ OutOfMemory]) ifFalse: [^self].
        lastFailure ifNil: [self tell: ':debug opens the debugger at the last error.' , String lf].
        lastFailure := (DebugStop after: anException) in: [:stop | stop frames ifEmpty: [nil] ifNotEmpty: [stop]]
    ]

    watchEntry [
        isDebuggingEntry := true.
        entry addExitWatcher: self
    ]

    forgetEntry [
        <atomic>
        entry ifNil: [^self].
        entry removeExitWatcher: self.
        debugger ifNotNil: [debugger unfollow: entry].
        entry := nil.
        isDebuggingEntry := false
    ]

    step: kind from: offset [ <primitive: 'debugStep'> <hidden> ^self primitiveFailed ]

    hasLooseEnds [ <primitive: 'debugHasLooseEnds'> <hidden> ^true ]
]

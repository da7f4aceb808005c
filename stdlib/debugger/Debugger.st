Object subclass: Debugger [
    "Decides whether a process stops, and knows those that have. A VM has one at most. Its front is a
     ShellSession or a DebugAdapter, which is told of each stop.

     Debugger isAttached >>> false"
    | front breakpoints lastNumber stops followed isExclusive stopsOnFailures |
    Current := nil.
    LastHeld := nil.
    Start := nil.

    Debugger class >> isAttached [ ^Current notNil ]

    Debugger class >> attachTo: aFront [
        "Answer nil if there is one already, unless that is the shell's, and has nothing to do."
        <atomic>
        Current ifNotNil: [Current isIdle ifTrue: [Current detach] ifFalse: [^nil]].
        Current := self new setFront: aFront.
        ^Current share
    ]

    Debugger class >> awaitStart [
        "For run --wait-for-debugger."
        <hidden>
        (DebugMirror isTerminal: 2) ifTrue: [
            Smalltalk writeError: 'spyglass: waiting for spyglass debug --pid. spyglass ps gives the pid'
                , String lf].
        [self start waitTimeoutSeconds: 3600] whileTrue
    ]

    "Sent in the process concerned"

    Debugger class >> reached: reason [
        "The VM sends this in the place of an instruction. Its Stops says what is in the Array."
        <hidden>
        Current ifNotNil: [:debugger | (debugger stopFor: reason) ifNotNil: [:stop | stop hold]].
        self passStoppedCall
    ]

    Debugger class >> halted: aHalt [
        "Answer whether it stopped. One that a handler expects, and not as just any fault, does not."
        <hidden>
        | debugger |
        debugger := Current ifNil: [^false].
        (self canStop and: [self unwatched: [(debugger isExpected: aHalt) not]]) ifFalse: [^false].
        ^(DebugStop in: debugger for: #halt by: aHalt) hold
    ]

    Debugger class >> signalled: anException [
        <hidden>
        | debugger |
        debugger := Current ifNil: [^self].
        (self canStop and: [self unwatched: [debugger catches: anException]])
            ifTrue: [(DebugStop in: debugger for: #signal by: anException) hold]
    ]

    Debugger class >> failed: anException [
        "It is about to end a process, a request or a test. A full heap has no room for a debugger."
        <hidden>
        | debugger |
        debugger := Current ifNil: [^self].
        (self canStop and: [anException class ~~ OutOfMemory]) ifTrue: [debugger noteFailure: anException]
    ]

    Debugger class >> reported: anException [
        <hidden>
        | debugger |
        debugger := Current ifNil: [^self].
        (self canStop and: [anException class ~~ OutOfMemory])
            ifTrue: [debugger front noteReported: anException]
    ]

    Debugger class >> unwatched: aBlock [
        "Nothing stops inside this, and no trace of calls sees it."
        <hidden>
        | answer |
        answer := aBlock value.
        ^answer
    ]

    "For time limits, which must not run out under a person's eyes"

    Debugger class >> lastHeld: aProcess [
        "Answer the last time of the nanosecondClock at which it was stopped or being stepped, or 0."
        <atomic>
        LastHeld ifNil: [^0].
        (Current notNil and: [Current holds: aProcess]) ifTrue: [^Time nanosecondClock].
        ^LastHeld at: aProcess ifAbsent: [0]
    ]

    Debugger class >> isEvaluatingIn: aProcess [
        <atomic>
        ^Current notNil and: [Current stops anySatisfy: [:each | each process == aProcess]]
    ]

    "Settings"

    front [ ^front ]

    beExclusive [
        "While one process is stopped or being stepped, the others pass every breakpoint and halt."
        isExclusive := true.
        self share
    ]

    stopsOnFailures: aBoolean [
        stopsOnFailures := aBoolean.
        self share
    ]

    breakpoints [ ^breakpoints ]

    add: aBreakpoint [
        <atomic>
        breakpoints := breakpoints copyWith: (aBreakpoint number: (lastNumber := lastNumber + 1)).
        self publish; share.
        ^aBreakpoint
    ]

    removeBreakpointsSuchThat: aBlock [
        <atomic>
        breakpoints := breakpoints reject: aBlock.
        self publish; share
    ]

    "Processes"

    stops [ ^stops ]

    isAttached [ ^Current == self ]

    isFollowing [
        "Answer whether a process is on its way to the end of a step."
        <atomic>
        ^followed anySatisfy: [:each | stops noneSatisfy: [:stop | stop process == each]]
    ]

    follows: aProcess [ ^followed includes: aProcess ]

    mayStop: aProcess [
        ^self isAttached and: [isExclusive not or: [self held isEmpty or: [self holds: aProcess]]]
    ]

    letStart [ self class start signal ]

    stopAtFirstStatement [ <primitive: 'debugStepToFirstStatement'> ]

    pause: aProcess [
        <hidden>
        aProcess interruptWith: [
            (Debugger isAttached and: [Debugger canStop]) ifTrue: [(DebugStop in: Debugger current for: #pause by: nil) hold]]
    ]

    follow: aProcess [
        "It is taking a step, so its end is news."
        <atomic>
        (followed includes: aProcess) ifTrue: [^self].
        followed := followed copyWith: aProcess.
        aProcess addExitWatcher: self
    ]

    unfollow: aProcess [
        <atomic>
        (followed includes: aProcess) ifFalse: [^self].
        followed := followed copyWithout: aProcess.
        aProcess removeExitWatcher: self.
        self cancelStepOf: aProcess pid; noteHeld: aProcess; publish
    ]

    unfollowAll [ followed do: [:each | self unfollow: each] ]

    noteExit: anExit [
        followed := followed copyWithout: anExit process.
        self cancelStepOf: anExit process pid; publish.
        front noteEndOf: anExit process
    ]

    detach [
        "Every process goes on as if there had never been a debugger."
        <atomic>
        self isAttached ifFalse: [^self].
        self unfollowAll; cancelStepOf: 0; removeBreakpointsSuchThat: [:each | true]; letStart.
        Current := nil.
        self share.
        stops do: [:each | each release]
    ]

    "Changing code"

    define: code [
        "Answer false, and do nothing, unless the code defines a class or a method."
        ((CodeError check: (self blockToDefine: code)) ifNil: [^false]) value.
        ^true
    ]

    reload: path [
        "Take in the definitions of a file. Its statements do not run again."
        Smalltalk runSteps: (self stepsToRedefine: path)
    ]

    "Sent by a DebugStop"

    admit: aStop [
        <atomic>
        (self mayStop: aStop process) ifFalse: [^false].
        stops := stops copyWith: aStop.
        self noteHeld: aStop process; cancelStepOf: aStop process pid; publish.
        front noteStop: aStop.
        ^true
    ]

    dismiss: aStop [
        <atomic>
        (stops includes: aStop) ifFalse: [^self].
        stops := stops copyWithout: aStop.
        self noteHeld: aStop process; publish
    ]

    "Private"

    Debugger class >> start [
        <atomic>
        ^Start ifNil: [Start := Semaphore new]
    ]

    Debugger class >> canStop [ <primitive: 'debugCanStop'> <hidden> ^false ]

    Debugger class >> passStoppedCall [ <primitive: 'debugPass'> <hidden> ]

    setFront: aFront [
        front := aFront.
        breakpoints := stops := followed := #().
        lastNumber := 0.
        isExclusive := stopsOnFailures := false
    ]

    isIdle [ ^front isOwnShell and: [breakpoints isEmpty and: [self held isEmpty]] ]

    held [ ^followed , (stops collect: [:each | each process]) ]

    holds: aProcess [ ^self held includes: aProcess ]

    noteHeld: aProcess [
        (LastHeld ifNil: [LastHeld := WeakIdentityKeyDictionary new]) at: aProcess put: Time nanosecondClock
    ]

    isExpected: aHalt [
        ^(aHalt handlerOutside: ExceptionHandler current)
            ifNil: [false]
            ifNotNil: [:handler | (handler wants: Error new) not]
    ]

    stopFor: reason [
        | numbers hits |
        (self mayStop: thisProcess) ifFalse: [^nil].
        numbers := reason allButFirst: 3.
        hits := breakpoints select: [:each | (numbers includes: each number) and: [each holdsHere]].
        hits ifNotEmpty: [^DebugStop in: self for: #breakpoint by: hits].
        reason first ifFalse: [^nil].
        ^DebugStop in: self for: #step by: (reason second ifTrue: [{reason third}])
    ]

    catches: anException [
        ^anException class ~~ UnhandledError and: [breakpoints anySatisfy: [:each | each catches: anException]]
    ]

    noteFailure: anException [
        <hidden>
        (stopsOnFailures or: [Debugger unwatched: [(self holds: thisProcess) or: [front isDebugging: thisProcess]]])
            ifTrue: [(DebugStop in: self for: #error by: anException) hold]
            ifFalse: [Debugger unwatched: [front noteFailure: anException]]
    ]

    publish [
        | held |
        self isAttached ifFalse: [^self].
        held := self held.
        self
            setBreakpoints: ((breakpoints reject: [:each | each isForSignals]) collect: [:each | each asRow])
            onlyIn: ((isExclusive and: [held notEmpty]) ifTrue: [held first pid]);
            hearSignals: (breakpoints anySatisfy: [:each | each isForSignals])
    ]

    setBreakpoints: rows onlyIn: pidOrNil [ <primitive: 'debugSetBreakpoints'> ^self primitiveFailed ]

    hearSignals: aBoolean [ <primitive: 'debugHearSignals'> ^self primitiveFailed ]

    cancelStepOf: pid [ <primitive: 'debugCancelStep'> ^self primitiveFailed ]

    blockToDefine: code [ <primitive: 'debugBlockToDefine'> ^self primitiveFailed ]

    stepsToRedefine: path [ <primitive: 'debugStepsToRedefine'> ^self primitiveFailed ]
]

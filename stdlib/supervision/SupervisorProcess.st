Process subclass: SupervisorProcess [
    "One run of a Supervisor. It alone starts and stops the children, so others call it to do so. It
     runs two priorities above them, and one that it stops unwinds in between. So busy children hold
     up neither a restart nor a stop."
    | supervisor children pending childPriority parent shutdownAction restartCount failure stopped
      isStarting hasEndedProgram |

    children [ ^children ]

    restartCount [ ^restartCount ]

    isSupervising [ ^stopped isPending and: [self isAlive] ]

    hasEndedProgram [ ^hasEndedProgram ]

    hasCrashed [
        "Answer whether it has ended neither on request nor by giving up."
        ^self exitReason ~~ failure
            and: [(#(nil normal shutdown terminated killed) identityIncludes: self exitReason) not]
    ]

    letChildrenBegin [
        "Sent in the process that starts it. Each child runs up to its first wait, so that its
         ensure: blocks and trapExits: are in force, and so does one that replaces it. If that ends
         in giving up, an onGiveUp: block has its turn too."
        | seen |
        [seen := restartCount.
         self yieldWhile: [restartCount = seen and: [self isBusy]].
         restartCount > seen and: [seen < 100]] whileTrue.
        isStarting := false.
        (failure isNil or: [hasEndedProgram]) ifTrue: [^self].
        stopped wait.
        self yieldWhile: [self state == #ready]
    ]

    ask: aBlock [
        "Evaluate the block in this process. An error in it is signalled in the sender."
        <hidden>
        self call: aBlock
    ]

    "What it can be asked"

    startChildren [ self start: children inOrder ]

    addChild: aChild [
        children add: aChild.
        [self start: {aChild}] ifCurtailed: [children remove: aChild]
    ]

    removeChild: childName [
        | child |
        child := children named: childName.
        self stop: {child}.
        pending remove: child.
        children remove: child
    ]

    "Private: its life"

    launchFor: aSupervisor children: itsChildren [
        supervisor := aSupervisor.
        children := itsChildren.
        pending := PendingRestarts new.
        childPriority := Processor activePriority.
        restartCount := 0.
        stopped := Promise new.
        isStarting := true.
        hasEndedProgram := false.
        self name: 'supervisor'.
        self prepare: [self supervise] priority: (childPriority + 2 min: Processor highestPriority).
        (Processor activeProcess isKindOf: SupervisedProcess)
            ifTrue: [parent := Processor activeProcess adopt: self]
            ifFalse: [self stopOnShutdown].
        self resume
    ]

    stopOnShutdown [
        "Servers finish their requests in stage 1, and need their processes until then."
        shutdownAction := [self send: #stop; join].
        Smalltalk onShutdown: shutdownAction stage: 2
    ]

    supervise [
        [self serve] ensure: [
            self stop: children inOrder.
            stopped resolveWith: nil.
            shutdownAction ifNotNil: [Smalltalk removeShutdownAction: shutdownAction]].
        failure ifNil: [^self].
        supervisor giveUpBlock ifNil: [^self exit: failure].
        self priority: childPriority; beSliced.
        [supervisor giveUpBlock cull: failure] on: UnhandledError do: [:error |
            "A block that fails has not dealt with it."
            [error pass] ensure: [self escalate]]
    ]

    serve [
        "Return when asked to stop, or on giving up."
        | message |
        [(message := self nextMessage) == #stop] whileFalse: [
            (message isKindOf: ProcessCall) ifTrue: [self answer: message].
            (message isKindOf: ProcessExit) ifTrue: [
                (self afterEndOf: message process) ifNotNil: [:reason | ^self giveUp: reason]].
            pending isEmpty ifFalse: [self startDue ifNotNil: [:reason | ^self giveUp: reason]]]
    ]

    nextMessage [
        "Answer nil if a restart falls due first."
        pending isEmpty ifTrue: [^Process receive].
        ^Process receive: [:any | true] timeout: pending timeToNext ifNone: [nil]
    ]

    answer: aCall [
        [aCall reply: aCall message value] on: Error do: [:error | aCall rejectWith: error]
    ]

    giveUp: reason [
        "When the program is to end, the children stay until its servers have finished."
        failure := reason.
        supervisor giveUpBlock ifNotNil: [^self].
        self escalate.
        hasEndedProgram ifTrue: [self serve]
    ]

    escalate [
        "The link tells a parent, once this process has ended."
        <atomic>
        Smalltalk writeError: failure description , String lf.
        parent ifNotNil: [^self].
        Smalltalk shutDown: 1.
        hasEndedProgram := true
    ]

    isBusy [
        ^self state == #ready or: [children processes anySatisfy: [:each | each state == #ready]]
    ]

    yieldWhile: aBlock [
        "Some children never wait, hence the deadline."
        | deadline |
        deadline := (Delay forMilliseconds: 50) deadline.
        [Processor yield. aBlock value and: [Time nanosecondClock < deadline]] whileTrue
    ]

    "Private: its children"

    afterEndOf: aProcess [
        "Answer nil, or a reason to give up. The end of a child that was stopped is old news."
        | child |
        child := children runningAs: aProcess ifNone: [^nil].
        Smalltalk isShuttingDown ifTrue: [^nil].
        (child wantsRestartAfter: aProcess exitReason) ifFalse: [
            isStarting ifTrue: [child reportFailureToStart: aProcess exitReason].
            child isDisposable ifTrue: [children remove: child].
            ^nil].
        supervisor allowsRestart ifFalse: [
            ^SupervisorGaveUp by: supervisor on: child reason: aProcess exitReason].
        restartCount := restartCount + 1.
        supervisor backoff ifNil: [^self restart: (self stopGroupOf: child) for: child].
        self restartLater: child backoff: supervisor backoff.
        ^nil
    ]

    restartLater: aChild backoff: aBackoff [
        (self groupOf: aChild) do: [:each | each resetIfRanWell: aBackoff].
        pending addAll: (self stopGroupOf: aChild) after: (aChild nextPauseIn: aBackoff)
    ]

    startDue [
        "Answer nil, or a reason to give up."
        | due |
        due := pending takeDue.
        ^due isEmpty ifFalse: [self restart: due for: due first]
    ]

    groupOf: aChild [
        supervisor strategy == #oneForOne ifTrue: [^{aChild}].
        supervisor strategy == #oneForAll ifTrue: [^children inOrder].
        ^children inOrder select: [:each | each position >= aChild position]
    ]

    stopGroupOf: aChild [
        "Answer those of them that are to start again."
        | group |
        group := self groupOf: aChild.
        self stop: group.
        group select: [:each | each isTemporary] thenDo: [:each | children remove: each].
        ^group reject: [:each | each isTemporary]
    ]

    restart: group for: aChild [
        "Answer nil, or a reason to give up."
        Smalltalk isShuttingDown ifTrue: [^nil].
        ^[self start: group. nil]
            on: Error
            do: [:error | SupervisorGaveUp by: supervisor unableToRestart: aChild reason: error]
    ]

    start: group [
        "All have their names before the first one runs, so each can find the others."
        | prepare |
        prepare := [group do: [:each | each prepareAt: childPriority]].
        (Crowd includesSize: group size) ifTrue: [prepare value] ifFalse: [prepare valueUnpreemptively].
        group do: [:each | each begin]
    ]

    stop: group [ group reverseDo: [:each | each stopWithin: supervisor stopTimeout] ]
]

Object subclass: Supervisor [
    "Keeps child processes running, and restarts those that end. If they end too often it gives up,
     and the failure goes to the first of these that there is: an onGiveUp: block, the supervisor
     above, or the program, which exits with status 1.

     This object is the plan and the handle. Each #start makes a SupervisorProcess to do the work.

     (Supervisor oneForOne child: #idler do: [Process receive]; start; stop) isRunning >>> false"
    | strategy plan limit hasOwnLimit backoff stopTimeout giveUpBlock process |

    Supervisor class >> oneForOne [
        "A child that ends is restarted alone."
        ^self new
    ]

    Supervisor class >> oneForAll [
        "When a child is restarted, so are all the others."
        ^self new setStrategy: #oneForAll
    ]

    Supervisor class >> restForOne [
        "When a child is restarted, so are those that were added after it."
        ^self new setStrategy: #restForOne
    ]

    initialize [
        strategy := #oneForOne.
        plan := SupervisedChildren new.
        self maxRestarts: 3 within: 5 seconds; stopTimeout: 5 seconds.
        hasOwnLimit := false
    ]

    "Settings"

    strategy [ ^strategy ]

    maxRestarts: count within: aDuration [
        <hidden>
        (count isInteger and: [count >= 0]) ifFalse: [
            ^InvalidArgument signal:
                'A count of restarts is 0 or more, not ' , count briefDescription].
        limit := RestartLimit of: count within: (self delayFor: aDuration).
        hasOwnLimit := true
    ]

    backoffFrom: shortest to: longest [
        "Wait before each restart of a child, twice as long each time, until it has run for the
         longest wait. The supervisor then keeps trying, unless it is sent maxRestarts:within: too."
        <hidden>
        backoff := RestartBackoff from: (self delayFor: shortest) to: (self delayFor: longest)
    ]

    stopTimeout: aDuration [
        "Set how long a child may take to stop, before it is killed. nil is no limit."
        <hidden>
        stopTimeout := aDuration ifNotNil: [self delayFor: aDuration]
    ]

    onGiveUp: aBlock [
        "Deal with giving up. The block gets a SupervisorGaveUp once the children have stopped."
        giveUpBlock := aBlock
    ]

    "Children. One that is added to a running supervisor starts at once, and is no part of the plan"

    child: name do: aBlock [
        "The child is registered under the name, unless that is nil."
        <hidden>
        self child: name restart: #permanent do: aBlock
    ]

    child: name restart: policy do: aBlock [
        "A #permanent child is always restarted, a #transient one if it fails, and a #temporary one
         never."
        <hidden>
        self add: (SupervisedChild named: name restart: policy do: aBlock)
    ]

    child: name supervisor: aSupervisor [
        <hidden>
        ((aSupervisor isKindOf: Supervisor) and: [aSupervisor ~~ self]) ifFalse: [
            ^InvalidArgument signal:
                'Expected another Supervisor, not ' , aSupervisor briefDescription].
        self add: (SupervisedChild named: name restart: #permanent do: [aSupervisor start]) beBranch
    ]

    removeChild: name [
        "Stop the child, and forget it."
        <hidden>
        self isRunning ifFalse: [plan remove: (plan named: name). ^self].
        process ask: [process removeChild: name].
        plan named: name ifPresent: [:child | plan remove: child]
    ]

    children [
        "Answer the processes of the running children, in the order in which they were added."
        ^process ifNil: [#()] ifNotNil: [process children processes]
    ]

    restartCount [
        "Answer how often a child's end has led to a restart, since #start."
        ^process ifNil: [0] ifNotNil: [process restartCount]
    ]

    restartCountOf: name [
        "Answer how often the child has been restarted, for its own sake or another's."
        <hidden>
        ^((process ifNil: [plan] ifNotNil: [process children]) named: name) restartCount
    ]

    "Running"

    start [
        "Return once the children are registered, and have had a turn. A supervisor that a
         supervised child starts is nested: it stops with that child, and ends it by giving up. If
         they fail at once, the supervisor has given up before this returns, if it ever does."
        <hidden>
        | run |
        run := self launch; process.
        [run ask: [run startChildren]] ifCurtailed: [self stop].
        run letChildrenBegin.
        run hasEndedProgram ifTrue: [Semaphore new wait]
    ]

    stop [
        "Stop the children, last first, and return when they have ended."
        process ifNotNil: [:running | running send: #stop; join]
    ]

    wait [
        "Wait until the supervisor has stopped. An onGiveUp: block may start it again."
        | last |
        process ifNil: [^IllegalOperation signal: 'This supervisor has not been started'].
        [(last := process) joinUntil: self endOfWait. last == process] whileFalse.
        last hasEndedProgram ifTrue: [Semaphore new wait].
        last hasCrashed ifTrue: [
            self error: 'The supervisor was ended: ' , last exitReason briefDescription]
    ]

    isRunning [ ^process notNil and: [process isSupervising] ]

    process [
        "Answer the supervisor's own process, to monitor or link to. It is nil before #start."
        ^process
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: strategy; nextPut: $)
    ]

    "Private"

    setStrategy: aSymbol [ strategy := aSymbol ]

    plan [ ^plan ]

    limit [ ^limit ]

    backoff [ ^backoff ]

    allowsRestart [
        "The default limit would give up before a back-off had grown to any length."
        ^(backoff notNil and: [hasOwnLimit not]) or: [limit allowsAnother]
    ]

    stopTimeout [ ^stopTimeout ]

    giveUpBlock [ ^giveUpBlock ]

    delayFor: aDuration [
        <hidden>
        (aDuration respondsTo: #asDelay) ifTrue: [^aDuration asDelay].
        ^InvalidArgument signal:
            'Expected a Duration, such as 5 seconds, not ' , aDuration briefDescription
    ]

    add: aChild [
        <hidden>
        self isRunning ifTrue: [process ask: [process addChild: aChild]] ifFalse: [plan add: aChild]
    ]

    launch [
        "Copying many children takes too long to be atomic."
        <hidden>
        [self launchWith: self plan copy] whileFalse
    ]

    launchWith: children [
        "Answer false if the plan has changed since they were copied."
        <atomic>
        <hidden>
        (children hasSameAs: self plan) ifFalse: [^false].
        self isRunning ifTrue: [^IllegalOperation signal: 'This supervisor is running already'].
        limit := limit unused.
        process := SupervisorProcess new launchFor: self children: children.
        ^true
    ]

    endOfWait [
        "SIGTERM can end the main process's wait, so idle children are no deadlock. A far deadline
         tells the VM so, but a virtual clock would leap to it."
        ^(Processor activeProcess isMain and: [Time isVirtual not]) ifTrue: [SmallInteger maxVal]
    ]
]

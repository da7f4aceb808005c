Object subclass: ServiceController [
    "Once a period, has the VM decide what a Service needs for the next, and applies that. It runs at
     a high priority, since it matters most in an overload. The deciding is on another thread."
    | service period isAdviceOnly process decisions queueLimit isRetired |

    ServiceController class >> for: aService every: aDuration isAdviceOnly: aBoolean [
        ^self basicNew setService: aService period: aDuration isAdviceOnly: aBoolean
    ]

    setService: aService period: aDuration isAdviceOnly: aBoolean [
        service := aService.
        period := aDuration asNanoSeconds.
        isAdviceOnly := aBoolean.
        isRetired := false.
        decisions := OrderedCollection new
    ]

    queueLimit [
        "Answer nil unless it is holding the queue shorter than its owner would."
        ^queueLimit
    ]

    decisions [
        <atomic>
        ^decisions asArray
    ]

    start [
        isRetired ifTrue: [^self].
        process := [self run] spawnAt: Processor highIOPriority named: service name , ' controller'
    ]

    stop [ process ifNotNil: [process terminate] ]

    retire [
        "It does not start again with its service."
        isRetired := true.
        self stop
    ]

    "Private"

    run [
        "Periods keep to a grid, or a season would slip by the time that each decision takes."
        | handle end |
        handle := self watch: service name.
        end := Time nanosecondClock.
        [[end := end + (period * (Time nanosecondClock - end // period + 1)).
          (Delay forNanoseconds: end - Time nanosecondClock) wait.
          service isRunning] whileTrue: [self decideWith: handle]]
            ensure: [self stopWatching: handle; limitQueueTo: nil]
    ]

    decideWith: handle [
        | facts |
        facts := [Json parse: (ModelCalculation textOf:
            (self decide: handle ownLimit: service ownQueueLimit isAdviceOnly: isAdviceOnly))]
                on: ModelError
                do: [:error | ^Log warning: 'No decision for ' , service name , ': ' , error messageText].
        decisions isEmpty ifFalse: [decisions last observe: facts].
        self announce: (ServiceDecision from: facts).
        (isAdviceOnly or: [service isRunning not]) ifFalse: [self apply: decisions last]
    ]

    announce: aDecision [
        | last |
        last := decisions isEmpty ifFalse: [decisions last].
        decisions size = 1000 ifTrue: [decisions removeFirst].
        decisions addLast: aDecision.
        self publish: service name workers: aDecision workers vms: aDecision vms ratio: aDecision loadRatio.
        self fire: 'vms' from: (last ifNil: [1] ifNotNil: [last vms]) to: aDecision vms.
        isAdviceOnly ifFalse: [^self].
        self
            fire: 'advised_workers'
            from: (last ifNil: [service workers] ifNotNil: [last workers])
            to: aDecision workers
    ]

    apply: aDecision [
        self fire: 'workers' from: service workers to: aDecision workers.
        service workers: aDecision workers.
        self limitQueueTo: (aDecision queueLimit = service ownQueueLimit ifFalse: [aDecision queueLimit])
    ]

    limitQueueTo: countOrNil [
        | before |
        before := service queueLimit.
        queueLimit := countOrNil.
        service publish.
        self fire: 'queue' from: (before ifNil: [-1]) to: (service queueLimit ifNil: [-1])
    ]

    fire: setting from: before to: after [
        before = after ifFalse: [DTrace adapted: service name setting: setting from: before to: after]
    ]

    watch: name [
        <primitive: 'controlStart'>
        ^self primitiveFailed
    ]

    stopWatching: handle [
        <primitive: 'controlStop'>
        ^self primitiveFailed
    ]

    decide: handle ownLimit: countOrNil isAdviceOnly: aBoolean [
        <primitive: 'controlDecide'>
        ^self primitiveFailed
    ]

    publish: name workers: workers vms: vms ratio: aFloat [
        <primitive: 'controlPublish'>
        ^self primitiveFailed
    ]
]

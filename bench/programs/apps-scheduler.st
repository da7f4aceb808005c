"A task scheduler: tasks compute, sleep and share locks, under a multilevel feedback queue."

Object subclass: Step [
    | argument |
    Step class >> with: anObject [ ^self new argument: anObject ]
    argument: anObject [ argument := anObject ]
]

Step subclass: Compute [
    runFor: aTask in: aScheduler [
        aTask work.
        aTask progress = argument ifTrue: [aTask advance].
        aScheduler preempt: aTask
    ]
]

Step subclass: Sleep [
    runFor: aTask in: aScheduler [
        aTask advance; promote.
        aScheduler wake: aTask after: argument
    ]
]

Step subclass: Acquire [
    runFor: aTask in: aScheduler [
        aTask advance.
        (argument acquireFor: aTask) ifTrue: [aScheduler schedule: aTask]
    ]
]

Step subclass: Release [
    runFor: aTask in: aScheduler [
        argument release ifNotNil: [:heir | aScheduler schedule: heir].
        aTask advance.
        aScheduler schedule: aTask
    ]
]

Object subclass: Lock [
    | owner waiting |
    initialize [ waiting := OrderedCollection new ]

    acquireFor: aTask [
        owner ifNil: [owner := aTask. ^true].
        waiting addLast: aTask.
        ^false
    ]

    release [ ^owner := waiting isEmpty ifTrue: [nil] ifFalse: [waiting removeFirst] ]
]

Object subclass: Task [
    | steps position progress level laps |
    Task class >> repeating: someSteps [ ^self new steps: someSteps ]

    initialize [
        position := level := 1.
        progress := laps := 0
    ]

    steps: someSteps [ steps := someSteps ]
    level [ ^level ]
    laps [ ^laps ]
    progress [ ^progress ]
    currentStep [ ^steps at: position ]
    work [ progress := progress + 1 ]
    promote [ level := 1 ]
    demote [ level := level + 1 min: 4 ]

    advance [
        progress := 0.
        position := position \\ steps size + 1.
        position = 1 ifTrue: [laps := laps + 1]
    ]
]

Object subclass: Scheduler [
    | queues alarms clock |
    initialize [
        queues := (1 to: 4) collect: [:level | OrderedCollection new].
        alarms := Dictionary new.
        clock := 0
    ]

    schedule: aTask [ (queues at: aTask level) addLast: aTask ]

    preempt: aTask [
        aTask demote.
        self schedule: aTask
    ]

    wake: aTask after: ticks [
        (alarms at: clock + ticks ifAbsentPut: [OrderedCollection new]) add: aTask
    ]

    wakeSleepers [
        (alarms removeKey: clock ifAbsent: [^self]) do: [:task | self schedule: task]
    ]

    nextTask [ ^(queues detect: [:queue | queue notEmpty] ifNone: [^nil]) removeFirst ]

    tick [
        clock := clock + 1.
        self wakeSleepers.
        self nextTask ifNotNil: [:task | task currentStep runFor: task in: self]
    ]
]

locks := (1 to: 5) collect: [:n | Lock new].
tasks := (1 to: 40) collect: [:n |
    | lock |
    lock := locks at: n \\ 5 + 1.
    Task repeating: {
        Compute with: n \\ 4 + 1.
        Acquire with: lock.
        Compute with: n \\ 3 + 1.
        Release with: lock.
        Sleep with: 100 + (n * 11)}].

scheduler := Scheduler new.
tasks do: [:task | scheduler schedule: task].
450000 timesRepeat: [scheduler tick].
(tasks inject: 0 into: [:sum :task | sum * 31 + task laps \\ 1000003]) = 330324
    ifFalse: [Error signal: 'wrong result'].

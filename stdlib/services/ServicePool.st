Object subclass: ServicePool [
    "One run of a Service: its queue, and the supervisor of its workers. The first child only keeps
     the pool open. It is stopped last, and then turns away whatever is still queued."
    | service supervisor queue idlers size workerCount busyCount isOpen shutdownAction |

    ServicePool class >> for: aService [ ^self new setService: aService ]

    setService: aService [
        service := aService.
        supervisor := Supervisor oneForOne.
        queue := OrderedCollection new.
        idlers := Semaphore new.
        size := workerCount := busyCount := 0.
        isOpen := false
    ]

    service [ ^service ]
    supervisor [ ^supervisor ]
    isOpen [ ^isOpen ]
    busyCount [ ^busyCount ]
    processes [ ^supervisor children ]

    queueLength [
        "A request that an idle worker is about to take is not waiting."
        ^queue size + busyCount - (size max: busyCount) max: 0
    ]

    "Starting and stopping"

    start [
        supervisor child: nil restart: #temporary do: [self keepOpen].
        [supervisor start] valueAt: service priority.
        isOpen := true.
        shutdownAction := [self finishRequests].
        Smalltalk onShutdown: shutdownAction.
        self resizeTo: service workers
    ]

    resizeTo: count [
        (self takeSize: count) timesRepeat: [
            supervisor child: nil restart: #transient do: [(ServiceWorker in: self) work]]
    ]

    stop [
        "One of its own workers cannot wait for that."
        isOpen := false.
        (self processes includes: Processor activeProcess) ifTrue: [^[self stop] spawn].
        self finishRequests.
        supervisor stop
    ]

    "The queue. The sender has made these atomic"

    isFullFor: limit [ ^limit notNil and: [queue size + busyCount >= (size + limit)] ]

    add: aRequest [
        queue addLast: aRequest noteQueued.
        queue size = 1000 ifTrue: [queue := LongQueue inPlaceOf: queue].
        idlers isEmpty ifFalse: [idlers signal]
    ]

    take [
        "Wait for a request. Answer nil to a worker that is one too many."
        [workerCount > size ifTrue: [workerCount := workerCount - 1. ^nil].
         queue isEmpty] whileTrue: [idlers wait].
        busyCount := busyCount + 1.
        ^queue removeFirst
    ]

    noteAnswer [ busyCount := busyCount - 1 ]

    "Private"

    takeSize: count [
        "Answer how many more workers that takes."
        <atomic>
        | lacking |
        size := count.
        lacking := size - workerCount max: 0.
        workerCount := workerCount + lacking.
        workerCount > size ifTrue: [idlers signalAll].
        ^lacking
    ]

    finishRequests [
        | deadline |
        deadline := (Delay forSeconds: 5) deadline.
        [(queue isEmpty and: [busyCount = 0]) or: [Time nanosecondClock >= deadline]]
            whileFalse: [(Delay forMilliseconds: 1) wait]
    ]

    keepOpen [
        Processor activeProcess name: service name , ' keeper'.
        [[Process receive] repeat] ensure: [self close]
    ]

    close [
        <atomic>
        | dropped |
        isOpen := false.
        shutdownAction ifNotNil: [Smalltalk removeShutdownAction: shutdownAction].
        supervisor process send: #stop.
        dropped := queue.
        queue := OrderedCollection new.
        (Crowd serve: dropped with: [:each | each drop: service stoppedError])
            ifNotNil: [:server | server join]
    ]
]

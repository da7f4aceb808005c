Object subclass: HttpListener [
    "A server's life from listenOn: until its last request is over. It has two processes, and a sweeper.

     The acceptor starts a process for each connection. The keeper waits for a reason to stop, and
     then sees the connections out. It watches the process that began to listen from a high
     priority, so that the port is free before a supervisor can start that process's successor."
    | server socket port priority connections uploads vacancy isStopping acceptor keeper sweeper
      shutdownAction |

    HttpListener class >> for: aServer on: aServerSocket [
        ^self new startFor: aServer on: aServerSocket
    ]

    initialize [
        connections := IdentitySet new.
        uploads := HttpUploads new.
        vacancy := Semaphore new.
        isStopping := false
    ]

    server [ ^server ]
    limits [ ^server limits ]
    tls [ ^server tls ]
    uploads [ ^uploads ]
    address [ ^socket address ]
    port [ ^port ]
    connectionCount [ ^connections size ]
    isStopping [ ^isStopping ]

    stop [
        <atomic>
        isStopping ifTrue: [^self].
        isStopping := true.
        socket close.
        vacancy signal.
        keeper send: #stop
    ]

    wait [ keeper join ]

    spawn: aBlock [ ^HttpProcess spawn: aBlock at: priority inheritingFrom: acceptor ]

    eachConnectionDo: aBlock [ ShardedTable copiesOf: connections do: aBlock ]

    forget: aConnection [
        <atomic>
        connections remove: aConnection ifAbsent: [nil].
        vacancy signalAll
    ]

    "Private"

    startFor: aServer on: aServerSocket [
        <atomic>
        | owner |
        server := aServer.
        socket := aServerSocket.
        port := aServerSocket port.
        owner := Processor activeProcess.
        priority := owner priority.
        sweeper := HttpSweeper for: self at: priority.
        shutdownAction := [self stop; wait].
        Smalltalk onShutdown: shutdownAction.
        acceptor := [self acceptAll] spawnNamed: 'http acceptor'.
        keeper := [self keepFor: owner] spawnAt: Processor highIOPriority named: 'http keeper'
    ]

    "Private: the acceptor"

    acceptAll [
        "It holds nothing, so a full heap is no reason for the server to go deaf."
        RequestLedger helpRequests.
        [[self awaitVacancy. isStopping] whileFalse: [
            [socket accept ifNotNil: [:client | self admit: client]]
                on: NetworkError
                do: [:error | self recoverFrom: error]]]
            on: OutOfMemory
            do: [:error | error retry]
    ]

    awaitVacancy [
        "Meanwhile, new clients wait in the kernel's queue."
        <atomic>
        [isStopping or: [connections size < self limits maxConnections]]
            whileFalse: [vacancy wait]
    ]

    admit: aSocket [
        <atomic>
        connections := ShardedTable inPlaceOf: connections.
        (connections add: (HttpConnection on: aSocket for: self)) start.
        sweeper ensureRunning
    ]

    recoverFrom: anError [
        "Most likely there is no file descriptor left, until some connection closes."
        Log warning: 'Cannot accept a connection: ' , anError messageText.
        vacancy wait: 1 second
    ]

    "Private: the keeper"

    keepFor: owner [
        [self awaitStopOrFailureOf: owner; stop; drain] ensure: [
            self stop.
            sweeper stop.
            Smalltalk removeShutdownAction: shutdownAction]
    ]

    awaitStopOrFailureOf: owner [
        owner monitor.
        [Process receive in: [:news | news ~~ #stop and: [news isNormal]]] whileTrue.
        owner demonitor
    ]

    drain [
        "A header that is on its way gets a moment, and a request that has one gets the whole time.
         An event stream would take any time that it was given, so it gets enough to say goodbye."
        | deadline |
        deadline := self limits shutdownDeadline.
        self close: #(idle) until: ((Delay forSeconds: 1) deadline min: deadline).
        self close: #(idle events) until: ((Delay forSeconds: 1) deadline min: deadline).
        self close: #(idle events heading) until: deadline.
        self eachConnectionDo: [:each | each cutShort].
        self close: #() until: (Delay forSeconds: 1) deadline.
        self eachConnectionDo: [:each | each close]
    ]

    close: phases until: deadline [
        "The pause comes first, so that a request that has reached the kernel wakes its process.
         It grows with the sweep, which would otherwise starve many connections."
        [self isDrained or: [Time nanosecondClock >= deadline]] whileFalse: [
            (Delay forMicroseconds: 5000 + (10 * connections size)) wait.
            self eachConnectionDo: [:each | each closeIfIn: phases]]
    ]

    isDrained [ ^connections isEmpty and: [acceptor isTerminated] ]
]

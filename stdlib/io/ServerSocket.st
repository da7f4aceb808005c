Endpoint subclass: ServerSocket [
    "Listens for TCP connections, on loopback unless it is given a host. Port 0 picks a free one.

     ((ServerSocket listenOn: 0) closeAfter: [:server | server address]) >>> '127.0.0.1'"
    | address port nextCollection |

    ServerSocket class >> listenOn: port [ ^self listenOn: port host: '127.0.0.1' ]

    ServerSocket class >> listenOn: port host: host [ ^self listenOn: port host: host shared: false ]

    ServerSocket class >> listenOn: port host: host shared: aBoolean [
        "'0.0.0.0' is every IPv4 address, and '::' every address. Of a name that has both kinds,
         this takes the IPv4 one. The kernel deals connections among all who share a port."
        | addresses address result |
        NetworkHost checkPort: port.
        addresses := NetworkHost addressesOf: host.
        address := addresses detect: [:each | (each includes: $:) not] ifNone: [addresses first].
        result := self opening: [self primListenAt: address port: port shared: aBoolean].
        result isInteger ifTrue: [
            ^NetworkHost fail: result doing: 'listen on' address: address port: port].
        ^self onHandle: result
    ]

    ServerSocket class >> primListenAt: address port: port shared: aBoolean [
        <primitive: 'socketListen'>
        ^self primitiveFailed
    ]

    setHandle: aNativeHandle [
        | end |
        super setHandle: aNativeHandle.
        end := NetworkHost localEndOf: handle.
        address := end first.
        port := end second.
        nextCollection := 0
    ]

    address [ ^address ]
    port [ ^port ]

    accept [
        "Wait for a connection, and answer its Socket. Answer nil once the receiver is closed."
        ^self acceptUntil: nil
    ]

    acceptUntil: deadline [
        "Answer nil at the deadline too."
        | result |
        [(result := self primAccept: handle until: deadline) isInteger] whileTrue: [
            self isOpen ifFalse: [^nil].
            self recoverFrom: result.
            (deadline notNil and: [Time nanosecondClock >= deadline]) ifTrue: [^nil]].
        ^result == false ifFalse: [Socket onHandle: result]
    ]

    acceptWithin: aDuration [ ^self acceptUntil: (Endpoint deadlineAfter: aDuration) ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: (NetworkHost describe: address port: port); nextPut: $)
    ]

    "Private"

    recoverFrom: refusal [
        "While descriptors or memory are short, connections stay in the system's queue. Nothing
         tells when that is over, so pause, and now and then collect forgotten sockets."
        (#('EMFILE' 'ENFILE' 'ENOBUFS' 'ENOMEM') includes: (OSError for: refusal) name) ifFalse: [
            ^NetworkHost fail: refusal doing: 'accept on' address: address port: port].
        Time nanosecondClock < nextCollection ifTrue: [^(Delay forMilliseconds: 20) wait].
        Smalltalk garbageCollect.
        nextCollection := (Delay forSeconds: 1) deadline
    ]

    primAccept: aHandle until: deadline [
        <primitive: 'socketAccept'>
        ^self refuseDeadline: deadline
    ]
]

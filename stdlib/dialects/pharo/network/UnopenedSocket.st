Object subclass: UnopenedSocket [
    "What `Socket newTCP` answers. Pharo makes a socket first and says later what it is for, so this
     then stands for a Socket or a ServerSocket. As they do, it listens only on loopback unless it
     is given an interface.

     Socket newTCP isConnected >>> false"
    | endpoint isDestroyed |

    connectTo: address port: port [ self connectTo: address port: port waitForConnectionFor: Socket standardTimeout ]
    connectToHostNamed: name port: port [ self connectTo: name port: port ]
    connectNonBlockingTo: address port: port [ self connectTo: address port: port ]

    connectTo: address port: port waitForConnectionFor: seconds [
        endpoint := Socket connectTo: (SocketAddress textOf: address) port: port timeout: seconds seconds
    ]

    waitForConnectionFor: seconds [ ^self waitForConnectionFor: seconds ifTimedOut: [ConnectionTimedOut signal: 'No connection came in time'] ]

    waitForConnectionFor: seconds ifTimedOut: aBlock [
        "One that listens with no backlog becomes the connection itself."
        | listener |
        (endpoint isKindOf: ServerSocket) ifFalse: [^true].
        listener := endpoint.
        endpoint := (listener waitForAcceptFor: seconds) ifNil: [^aBlock value].
        listener close.
        ^true
    ]

    listenOn: port [ endpoint := ServerSocket listenOn: port ]
    listenOn: port backlogSize: count [ self listenOn: port ]

    listenOn: port backlogSize: count interface: address [
        endpoint := address ifNil: [ServerSocket listenOn: port] ifNotNil: [ServerSocket listenOn: port host: (SocketAddress textOf: address)]
    ]

    setOption: name value: value [ ]

    isValid [ ^endpoint ifNil: [isDestroyed isNil] ifNotNil: [endpoint isOpen] ]
    isConnected [ ^endpoint notNil and: [endpoint isConnected] ]
    address [ ^SocketAddress fromString: self endpoint address asString ]

    close [
        isDestroyed := true.
        endpoint ifNotNil: [endpoint close]
    ]

    destroy [ self close ]
    closeAndDestroy [ self close ]

    endpoint [ ^endpoint ifNil: [ConnectionClosed signal: 'This socket neither listens nor is connected'] ]

    doesNotUnderstand: aMessage [ ^aMessage sendTo: self endpoint ]
]

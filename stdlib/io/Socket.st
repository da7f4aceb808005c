Channel subclass: Socket [
    "One end of a TCP connection. Get one from connectTo:port:, or from a ServerSocket.

        socket := Socket connectTo: 'localhost' port: 7.
        socket send: 'hello'.
        socket receive utf8Decoded"
    | hostName |

    Socket class >> connectTo: host port: port [ ^self connectTo: host port: port timeout: nil ]

    Socket class >> connectTo: host port: port timeout: aDuration [
        "Try each of the host's addresses in turn. The time-out covers the look-up too."
        | deadline addresses |
        deadline := self deadlineAfter: aDuration.
        NetworkHost checkPort: port.
        addresses := NetworkHost addressesOf: host until: deadline.
        addresses allButLast withIndexDo: [:address :index | | share |
            share := self share: addresses size - index + 1 of: deadline.
            [^(self connectToAddress: address port: port until: share) hostName: host]
                on: NetworkError do: [:error | error return]].
        ^(self connectToAddress: addresses last port: port until: deadline) hostName: host
    ]

    Socket class >> share: count of: deadline [
        "Answer an earlier deadline, so that a silent address leaves time for the others."
        | now |
        now := Time nanosecondClock.
        ^deadline ifNotNil: [now + (deadline - now // count)]
    ]

    Socket class >> connectToAddress: address port: port until: deadline [
        | result socket |
        result := self opening: [self primConnectTo: address port: port].
        result isInteger ifTrue: [
            ^NetworkHost fail: result doing: 'connect to' address: address port: port].
        socket := self onHandle: result.
        ^[socket finishConnectingBy: deadline] ifCurtailed: [socket close]
    ]

    Socket class >> primConnectTo: address port: port [
        <primitive: 'socketStartConnecting'>
        ^self primitiveFailed
    ]

    peerAddress [
        "Answer the other end's numeric address, as a String."
        ^(self primPeerEnd: handle) first
    ]

    peerPort [ ^(self primPeerEnd: handle) second ]
    localAddress [ ^self localEnd first ]
    localPort [ ^self localEnd second ]

    stream [
        "Answer a new stream that reads and writes."
        ^SocketStream on: self
    ]

    resetsOnClose: aBoolean [
        "While this is true, any close, even the program's death, is an error at the other end."
        self primResetOnClose: handle to: aBoolean
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: self peerDescription; nextPut: $)
    ]

    "Private"

    peerDescription [ ^NetworkHost describe: self peerAddress port: self peerPort ]
    errorClass [ ^NetworkError ]
    errorClassFor: anOSError [ ^NetworkError classFor: anOSError ]
    timeoutClass [ ^ConnectionTimedOut ]

    finishConnectingBy: deadline [
        "As in receiveUntil:, what happened during a stall wins over the deadline."
        | result |
        result := self primFinishConnecting: handle until: deadline.
        result == false ifTrue: [result := self primFinishConnecting: handle until: deadline].
        result == false ifTrue: [self timeOutDoing: 'connect to'].
        result isInteger ifTrue: [self fail: result doing: 'connect to']
    ]

    localEnd [
        | result |
        result := NetworkHost localEndOf: handle.
        ^result isInteger ifTrue: [self fail: result doing: 'use the socket to'] ifFalse: [result]
    ]

    "Primitives"

    primFinishConnecting: aHandle until: deadline [
        <primitive: 'socketFinishConnecting'>
        ^self primitiveFailed
    ]

    primResetOnClose: aHandle to: aBoolean [
        <primitive: 'socketResetOnClose'>
        ^self primitiveFailed
    ]

    primPeerEnd: aHandle [
        <primitive: 'socketPeerEnd'>
        ^self primitiveFailed
    ]

    hostName [
        "Answer the name by which it was connected, or else the peer's address."
        ^hostName ifNil: [self peerAddress]
    ]

    hostName: aString [ hostName := aString ]
]

Socket extend [
    Socket class >> newTCP [ ^UnopenedSocket new ]
    Socket class >> new [ ^self newTCP ]
    Socket class >> standardTimeout [ ^45 ]
    Socket class >> initializeNetwork [ ]

    "State"

    isValid [ ^self isOpen ]
    isConnected [ ^self isOpen and: [self dataAvailable or: [self hasPeerEnded not]] ]
    isOtherEndClosed [ ^self isOpen and: [self isConnected not] ]
    isUnconnectedOrInvalid [ ^self isConnected not ]
    address [ ^SocketAddress fromString: self localAddress ]
    port [ ^self localPort ]
    remoteAddress [ ^SocketAddress fromString: self peerAddress ]
    remotePort [ ^self peerPort ]

    setOption: name value: value [
        "Sockets send at once, and the kernel sizes their buffers."
    ]

    destroy [ self close ]
    disconnect [ self close ]
    closeAndDestroy [ self close ]
    closeAndDestroy: seconds [ self close ]

    "Sending. A String goes as a byte for each character."

    sendData: data [ self send: data asByteArray. ^data size ]
    sendData: data count: count [ ^self sendSomeData: data startIndex: 1 count: count ]
    sendSomeData: data [ ^self sendData: data ]
    sendSomeData: data startIndex: start count: count [ ^self sendData: (data copyFrom: start to: start + count - 1) ]
    sendDone [ ^true ]
    waitForSendDoneFor: seconds [ ^true ]

    "Receiving"

    dataAvailable [ ^self waitForDataFor: 0 ifClosed: [false] ifTimedOut: [false] ]

    waitForData [ self waitForDataFor: nil ]

    waitForDataFor: seconds [
        ^self
            waitForDataFor: seconds
            ifClosed: [self raise: ConnectionClosed doing: 'receive from' because: 'The connection has closed']
            ifTimedOut: [self timeOutDoing: 'receive from']
    ]

    waitForDataFor: seconds ifClosed: closedBlock ifTimedOut: lateBlock [
        | bytes |
        bytes := [self receiveWithin: (seconds ifNotNil: [seconds seconds])] on: ConnectionClosed do: [:error | #[]].
        bytes ifNil: [^lateBlock value].
        bytes isEmpty ifTrue: [^closedBlock value].
        self putBack: (OrderedCollection with: bytes).
        ^true
    ]

    receiveData [ ^self receiveDataTimeout: nil ]
    receiveDataTimeout: seconds [ ^(self waitForDataFor: seconds; receive) asString ]
    receiveAvailableData [ ^self dataAvailable ifTrue: [self receiveData] ifFalse: [''] ]
    receiveDataInto: buffer [ ^self receiveDataInto: buffer startingAt: 1 ]
    receiveDataTimeout: seconds into: buffer [ ^self waitForDataFor: seconds; receiveDataInto: buffer ]
    receiveAvailableDataInto: buffer [ ^self receiveAvailableDataInto: buffer startingAt: 1 ]
    receiveAvailableDataInto: buffer startingAt: start [ ^self dataAvailable ifTrue: [self receiveDataInto: buffer startingAt: start] ifFalse: [0] ]

    receiveDataInto: buffer startingAt: start [
        "Answer how many bytes have come, which is 0 at the end."
        | bytes count |
        bytes := self receive.
        count := bytes size min: buffer size - start + 1.
        count < bytes size ifTrue: [self putBack: (OrderedCollection with: (bytes allButFirst: count))].
        buffer replaceFrom: start to: start + count - 1 with: (buffer isString ifTrue: [bytes asString] ifFalse: [bytes]) startingAt: 1.
        ^count
    ]
]

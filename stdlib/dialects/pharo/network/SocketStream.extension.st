SocketStream extend [
    SocketStream class >> openConnectionToHost: address port: port [
        ^self openConnectionToHost: address port: port timeout: Socket standardTimeout
    ]

    SocketStream class >> openConnectionToHost: address port: port timeout: seconds [
        ^self on: (Socket connectTo: (SocketAddress textOf: address) port: port timeout: seconds seconds)
    ]

    isConnected [ ^socket isOpen and: [self isDataAvailable or: [socket isConnected]] ]
    isOtherEndConnected [ ^self isConnected ]
    isDataAvailable [ ^socket isOpen and: [bytesIn hasBuffered or: [socket dataAvailable]] ]
    destroy [ socket close ]
    nextAvailable [ ^self isBinary ifTrue: [bytesIn nextAvailable] ifFalse: [self next: 1] ]
    nextPutAllFlush: data [ self nextPutAll: data; flush ]
    sendCommand: line [ self nextPutAll: line; crlf; flush ]

    "It signals, flushes and buffers in one way only."

    shouldSignal: aBoolean [ ]
    autoFlush: aBoolean [ ]
    bufferSize: count [ ]
]

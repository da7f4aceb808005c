SocketStream subclass: ZdcSocketStream [
    "Zodiac's stream, which Zinc and the database drivers use. It has bytes, and to read one past
     the end signals ConnectionClosed."
    | seconds |

    setSocket: aSocket [
        super setSocket: ((aSocket isKindOf: UnopenedSocket) ifTrue: [aSocket endpoint] ifFalse: [aSocket]).
        self binary; timeout: 30
    ]

    timeout [ ^seconds ]
    timeout: aNumber [ super timeout: (seconds := aNumber) ]

    ascii [ ]

    next [ ^super next ifNil: [self errorEnded] ]
    peek [ ^super peek ifNil: [self errorEnded] ]

    next: count into: aCollection startingAt: start [
        (self readInto: aCollection startingAt: start count: count) = count ifFalse: [self errorEnded].
        ^aCollection
    ]

    readInto: aCollection startingAt: start count: count [
        | bytes |
        bytes := self next: count.
        aCollection replaceFrom: start to: start + bytes size - 1 with: (aCollection isString ifTrue: [bytes asString] ifFalse: [bytes]) startingAt: 1.
        ^bytes size
    ]

    nextPut: element [ ^super nextPut: element asInteger ]
    nextPutAll: aCollection [ ^super nextPutAll: aCollection asByteArray ]

    errorEnded [ ^socket raise: ConnectionClosed doing: 'receive from' because: 'The connection has closed' ]
]

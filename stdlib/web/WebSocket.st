Object subclass: WebSocket [
    "One end of a WebSocket. A message is a String or a ByteArray. Any number of processes may send,
     and one at a time may receive. Pings are answered by whoever is receiving."
    | frames limits isOpen closeCode receiving parts kind size |

    WebSocket class >> connectTo: url [
        "It takes a ws:// or a wss:// URL."
        | address socket |
        (url asLowercase prefixMatchesRegex: 'wss?\://') ifFalse: [^InvalidArgument signal: 'The URL of a WebSocket starts with ws:// or wss://'].
        address := HttpAddress from: 'http' , (url allButFirst: 2).
        socket := address isSecure
            ifTrue: [Socket connectSecurelyTo: address host port: address port timeout: 30 seconds]
            ifFalse: [Socket connectTo: address host port: address port timeout: 30 seconds].
        ^[self basicNew setFrames: ((WebSocketFrames on: socket isClient: true) greet: address) limits: HttpLimits new]
            ifCurtailed: [socket close]
    ]

    isOpen [ ^isOpen ]

    closeCode [
        "Answer why it has closed, such as 1000 for normally or 1006 for a lost connection, or nil."
        ^closeCode
    ]

    send: message [
        "It signals ConnectionClosed once the socket has closed, which a server's block need not handle."
        isOpen ifFalse: [^ConnectionClosed signal: 'This WebSocket has closed'].
        self send: (message isString ifTrue: [1] ifFalse: [2]) payload: (Module bytesOf: message)
    ]

    sendJson: anObject [ self send: (Json print: anObject) ]

    receive [
        "Answer the next message, or nil once the socket has closed."
        ^self receiveWithin: nil ifLate: [nil]
    ]

    receiveWithin: aDuration ifLate: lateBlock [
        | deadline message |
        deadline := Endpoint deadlineAfter: aDuration.
        message := receiving critical: [
            [[self nextMessageUntil: deadline] on: WebSocketViolation do: [:error | self close: error code. nil]]
                on: NetworkError
                do: [:error | self noteLoss. nil]].
        ^message == false ifTrue: [lateBlock value] ifFalse: [message]
    ]

    do: aBlock [
        | message |
        [(message := self receive) isNil] whileFalse: [aBlock value: message]
    ]

    close [ self close: 1000 ]

    close: code [
        (self markClosed: code) ifFalse: [^self].
        [frames send: 8 payload: (ByteArray with: code // 256 with: code \\ 256) until: (Delay forSeconds: 1) deadline]
            on: NetworkError
            do: [:error | nil].
        frames finish
    ]

    "Private"

    WebSocket class >> onServer: aSocket limits: someLimits [
        ^self basicNew setFrames: (WebSocketFrames on: aSocket isClient: false) limits: someLimits
    ]

    WebSocket class >> answerToKey: key [
        ^(SHA1 hashMessage: key , '258EAFA5-E914-47DA-95CA-C5AB0DC85B11') base64Encoded
    ]

    setFrames: aWebSocketFrames limits: someLimits [
        frames := aWebSocketFrames.
        limits := someLimits.
        isOpen := true.
        receiving := Mutex new
    ]

    markClosed: code [
        <atomic>
        isOpen ifFalse: [^false].
        isOpen := false.
        closeCode := code.
        ^true
    ]

    noteLoss [ self markClosed: 1006. frames abandon ]

    send: opcode payload: bytes [
        [frames send: opcode payload: bytes until: limits writeDeadline] on: NetworkError do: [:error | self noteLoss. error pass]
    ]

    nextMessageUntil: deadline [
        "Answer false if it is late. A peer that is silent is pinged, and given up if it stays so."
        | hasPinged frame |
        hasPinged := false.
        [isOpen] whileTrue: [
            frame := frames nextWithin: limits maxMessageSize - (size ifNil: [0]) until: (limits idleDeadline min: (deadline ifNil: [SmallInteger maxVal])).
            frame
                ifNotNil: [hasPinged := false. (self take: frame) ifNotNil: [:message | ^message]]
                ifNil: [
                    (deadline notNil and: [Time nanosecondClock >= deadline]) ifTrue: [^false].
                    hasPinged ifTrue: [self noteLoss] ifFalse: [self send: 9 payload: #[]].
                    hasPinged := true]].
        ^nil
    ]

    take: frame [
        "Answer the message that this frame ends, if any. It is its opcode, whether it is final, and its bytes."
        | opcode bytes |
        opcode := frame first.
        bytes := frame third.
        opcode = 8 ifTrue: [self answerClose: bytes. ^nil].
        opcode = 9 ifTrue: [self send: 10 payload: bytes. ^nil].
        opcode = 10 ifTrue: [^nil].
        (opcode = 0) = parts isNil ifTrue: [WebSocketViolation code: 1002].
        parts ifNil: [parts := WriteStream on: ByteArray new. kind := opcode].
        size := (parts nextPutAll: bytes; position).
        frame second ifFalse: [^nil].
        bytes := parts contents.
        parts := size := nil.
        ^kind = 2 ifTrue: [bytes] ifFalse: [self textOf: bytes]
    ]

    textOf: bytes [ ^[bytes utf8Decoded] on: ZnCharacterEncodingError do: [:error | WebSocketViolation code: 1007] ]

    answerClose: bytes [
        | code |
        bytes isEmpty ifTrue: [^self close].
        code := bytes size > 1 ifTrue: [bytes first * 256 + bytes second] ifFalse: [0].
        ((code between: 1000 and: 1003) or: [(code between: 1007 and: 1014) or: [code between: 3000 and: 4999]])
            ifFalse: [WebSocketViolation code: 1002].
        self textOf: (bytes allButFirst: 2); close: code
    ]
]

Object subclass: WebSocketFrames [
    "The frames on a WebSocket's connection. What has come of one stays here until it is whole, so a
     wait that ends early loses nothing. `start` is how much of `input` has been taken."
    | socket isClient input start pieces piecesSize |

    WebSocketFrames class >> on: aSocket isClient: aBoolean [ ^self basicNew setSocket: aSocket isClient: aBoolean ]

    greet: address [
        "A client's half of the handshake."
        | key deadline end lines |
        key := (SecureRandom bytes: 16) base64Encoded.
        deadline := (Delay forSeconds: 30) deadline.
        socket send: (String crlf join: {
            'GET ' , address target , ' HTTP/1.1'. 'Host: ' , address authority. 'Upgrade: websocket'. 'Connection: Upgrade'.
            'Sec-WebSocket-Version: 13'. 'Sec-WebSocket-Key: ' , key. ''. ''}) until: deadline.
        [(end := input indexOfSubCollection: #[13 10 13 10]) = 0] whileTrue: [
            (input size < 65536 and: [self hold: input size + 1 until: deadline]) ifFalse: [
                HttpClientError signal: address authority , ' did not answer the handshake of a WebSocket']].
        start := end + 3.
        lines := (input first: end - 1) asString lines.
        ((HttpHeaders fromLines: (HttpHeaders tidyLines: (lines collect: [:each | each asByteArray]))) at: 'Sec-WebSocket-Accept')
            = (WebSocket answerToKey: key) ifFalse: [
                HttpClientError signal: address authority , ' refuses a WebSocket: ' , (lines at: 1 ifAbsent: ['']) briefDescription]
    ]

    send: opcode payload: bytes until: deadline [
        | maskBit head body |
        maskBit := isClient ifTrue: [128] ifFalse: [0].
        head := ByteArray streamContents: [:out |
            out nextPut: 128 + opcode.
            bytes size < 126 ifTrue: [out nextPut: maskBit + bytes size] ifFalse: [ | width |
                width := bytes size < 65536 ifTrue: [2] ifFalse: [8].
                out nextPut: maskBit + (width = 2 ifTrue: [126] ifFalse: [127]).
                width to: 1 by: -1 do: [:place | out nextPut: (bytes size byteAt: place)]]].
        body := isClient ifFalse: [bytes] ifTrue: [ | mask |
            mask := SecureRandom bytes: 4.
            mask , (self apply: mask to: bytes copy)].
        (socket send: head , body until: deadline) ifFalse: [ConnectionTimedOut signal: 'The other end has stopped reading']
    ]

    nextWithin: room until: deadline [
        "Answer its opcode, whether it is final, and its bytes, or nil if it is late. One that is too
         large is refused by its header."
        | first length width offset |
        (self hold: 2 until: deadline) ifFalse: [^nil].
        first := input at: start + 1.
        length := (input at: start + 2) bitAnd: 127.
        self check: first length: length isMasked: (input at: start + 2) >= 128.
        width := length < 126 ifTrue: [0] ifFalse: [length = 126 ifTrue: [2] ifFalse: [8]].
        (self hold: 2 + width until: deadline) ifFalse: [^nil].
        width > 0 ifTrue: [length := (self bytesAfter: 2 count: width) asInteger].
        (length > room and: [(first bitAnd: 8) = 0]) ifTrue: [WebSocketViolation code: 1009].
        offset := 2 + width + (isClient ifTrue: [0] ifFalse: [4]).
        (self hold: offset + length until: deadline) ifFalse: [^nil].
        ^{first bitAnd: 15. first >= 128. self takePayloadAfter: offset count: length}
    ]

    finish [
        "A server's connection reads on for a moment, so that its last frame is not lost to a reset."
        isClient ifTrue: [socket close] ifFalse: [socket closeWrite]
    ]

    abandon [ socket close ]

    "Private"

    setSocket: aSocket isClient: aBoolean [
        socket := aSocket.
        isClient := aBoolean.
        input := #[].
        pieces := OrderedCollection new.
        start := piecesSize := 0
    ]

    check: first length: length isMasked: isMasked [
        "Only a client masks, no extension is agreed, and a control frame is short and whole."
        (isMasked ~= isClient
            and: [(#(0 1 2 128 129 130) includes: first) or: [(first between: 136 and: 138) and: [length < 126]]])
                ifFalse: [WebSocketViolation code: 1002]
    ]

    bytesAfter: offset count: count [ ^input copyFrom: start + offset + 1 to: start + offset + count ]

    takePayloadAfter: offset count: count [
        | bytes |
        bytes := self bytesAfter: offset count: count.
        isClient ifFalse: [self apply: (self bytesAfter: offset - 4 count: 4) to: bytes].
        (start := start + offset + count) = input size ifTrue: [input := #[]. start := 0].
        ^bytes
    ]

    apply: mask to: bytes [
        1 to: bytes size do: [:index | bytes at: index put: ((bytes at: index) bitXor: (mask at: (index - 1 bitAnd: 3) + 1))].
        ^bytes
    ]

    hold: count until: deadline [
        "Answer whether `input` has that many bytes to take."
        input size - start >= count ifTrue: [^true].
        [input size - start + piecesSize < count] whileTrue: [(self receiveUntil: deadline) ifFalse: [^false]].
        input := socket join: (pieces addFirst: (input allButFirst: start); yourself).
        pieces := OrderedCollection new.
        start := piecesSize := 0.
        ^true
    ]

    receiveUntil: deadline [
        <atomic>
        | bytes |
        bytes := (socket receiveUntil: deadline) ifNil: [^false].
        bytes isEmpty ifTrue: [ConnectionClosed signal: 'The other end has closed the connection'].
        piecesSize := piecesSize + (pieces addLast: bytes) size.
        ^true
    ]
]

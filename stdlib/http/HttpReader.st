Object subclass: HttpReader [
    "Takes HTTP messages from a socket, a head and then a body at a time. It signals an HttpError,
     with the status that a server should answer, for one that is malformed, too large or late.
     Whoever makes a reader must release it."
    | socket parser |

    HttpReader class >> requestsFrom: aSocket limits: limits [
        ^self basicNew
            setSocket: aSocket
            parser: (self requestParserForHead: limits maxHeaderSize body: limits maxBodySize)
    ]

    HttpReader class >> responsesTo: method from: aSocket maxBodySize: size [
        | maxHead |
        maxHead := 64 * 1024.
        ^self basicNew setSocket: aSocket parser: (method = 'HEAD'
            ifTrue: [self bodilessResponseParserForHead: maxHead body: size]
            ifFalse: [self responseParserForHead: maxHead body: size])
    ]

    awaitInputUntil: deadline [
        "Answer whether another message has begun."
        | bytes |
        self hasInput ifTrue: [^true].
        bytes := socket receiveUntil: deadline.
        (bytes isNil or: [bytes isEmpty]) ifTrue: [^false].
        self feed: parser with: bytes.
        ^true
    ]

    hasInput [ ^self hasInputIn: parser ]

    nextHeadUntil: deadline [
        "Answer an Array, for a message's setHead:."
        | head |
        [(head := self readHeadIn: parser) isNil] whileTrue: [self receiveUntil: deadline].
        ^head
    ]

    nextBodyIfComplete [ ^self readBodyIn: parser ]

    nextBodyUntil: deadline [
        | body |
        [(body := self nextBodyIfComplete) isNil] whileTrue: [self receiveUntil: deadline].
        ^body
    ]

    release [ self release: parser ]

    "Private"

    setSocket: aSocket parser: aHandle [
        socket := aSocket.
        parser := aHandle
    ]

    receiveUntil: deadline [
        "A peer that never pauses never makes the socket wait, so look at the clock too."
        | bytes |
        bytes := Time nanosecondClock < deadline ifTrue: [socket receiveUntil: deadline].
        bytes ifNil: [^HttpError status: 408 signal: 'The message did not arrive in time'].
        self feed: parser with: bytes
    ]

    signalRefusal [
        | refusal |
        refusal := self refusalOf: parser.
        ^HttpError status: refusal first signal: 'Bad HTTP message: ' , refusal last
    ]

    "Primitives"

    HttpReader class >> requestParserForHead: maxHead body: maxBody [
        <primitive: 'httpRequestParser'>
        ^self primitiveFailed
    ]

    HttpReader class >> responseParserForHead: maxHead body: maxBody [
        <primitive: 'httpResponseParser'>
        ^self primitiveFailed
    ]

    HttpReader class >> bodilessResponseParserForHead: maxHead body: maxBody [
        <primitive: 'httpHeadResponseParser'>
        ^self primitiveFailed
    ]

    feed: aHandle with: bytes [
        <primitive: 'httpFeed'>
        ^self primitiveFailed
    ]

    hasInputIn: aHandle [
        <primitive: 'httpHasInput'>
        ^self primitiveFailed
    ]

    readHeadIn: aHandle [
        <primitive: 'httpReadHead'>
        ^self signalRefusal
    ]

    readBodyIn: aHandle [
        <primitive: 'httpReadBody'>
        ^self signalRefusal
    ]

    refusalOf: aHandle [
        <primitive: 'httpRefusal'>
        ^self primitiveFailed
    ]

    release: aHandle [
        "This fails only if it has been done already."
        <primitive: 'httpRelease'>
    ]
]

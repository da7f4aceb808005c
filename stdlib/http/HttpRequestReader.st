HttpReader subclass: HttpRequestReader [
    "Takes requests from a socket, a head and then a body at a time. It signals an HttpError, with
     the status that a server should answer, for one that is malformed, too large or late.
     Whoever makes a reader must release it."
    | parser |

    HttpRequestReader class >> on: aSocket limits: limits [
        ^self basicNew
            setSocket: aSocket
            parser: (self parserForHead: limits maxHeaderSize body: limits maxBodySize)
    ]

    awaitInputUntil: nanoseconds [
        "Answer whether another request has begun."
        | bytes |
        self hasInput ifTrue: [^true].
        bytes := socket receiveUntil: nanoseconds.
        (bytes isNil or: [bytes isEmpty]) ifTrue: [^false].
        self feed: parser with: bytes.
        ^true
    ]

    hasInput [ ^self hasInputIn: parser ]

    isHeadRequest [ ^self isHeadRequestIn: parser ]

    nextHeadIfComplete [
        "Answer an Array, for a request's setHead:socket:."
        ^self readHeadIn: parser
    ]

    nextHeadUntil: nanoseconds [
        | head |
        self setDeadline: nanoseconds.
        [(head := self nextHeadIfComplete) isNil] whileTrue: [self feed: parser with: self receive].
        ^head
    ]

    nextBodyIfComplete [ ^self readBodyIn: parser ]

    nextBodyUntil: nanoseconds into: anUpload [
        "Answer the last piece."
        | last |
        self setDeadline: nanoseconds.
        [(last := self nextBodyIfComplete) isNil] whileTrue: [
            (self takeBodySoFarIn: parser) ifNotNil: [:piece | anUpload add: piece].
            self feed: parser with: (anUpload await: [self receive])].
        ^last
    ]

    release [ self release: parser ]

    "Private"

    setSocket: aSocket parser: aHandle [
        socket := aSocket.
        parser := aHandle
    ]

    signalRefusal [
        | refusal |
        refusal := self refusalOf: parser.
        ^self refuse: refusal first because: refusal last
    ]

    "Primitives"

    HttpRequestReader class >> parserForHead: maxHead body: maxBody [
        <primitive: 'httpRequestParser'>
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

    isHeadRequestIn: aHandle [
        <primitive: 'httpIsHeadRequest'>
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

    takeBodySoFarIn: aHandle [
        <primitive: 'httpTakeBodySoFar'>
        ^self primitiveFailed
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

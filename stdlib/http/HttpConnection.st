Object subclass: HttpConnection [
    "One client of a server, and the process that reads its requests and runs their handlers.
     `phase` is #idle between requests, #heading until a header is whole, and #busy from then on."
    | listener limits socket reader process exchange phase isOverdue |

    HttpConnection class >> on: aSocket for: aListener [
        ^self basicNew setSocket: aSocket listener: aListener
    ]

    setSocket: aSocket listener: aListener [
        socket := aSocket.
        listener := aListener.
        limits := aListener limits.
        phase := #idle.
        isOverdue := false
    ]

    start [ process := [self run] spawnNamed: 'http connection' ]

    "For an exchange"

    isStopping [ ^listener isStopping ]

    write: bytes [
        "The time-out is for each stretch, so a long response needs only to keep moving. A slice is
         small enough to be born young: larger copies would bring on major collections."
        | stretch slice deadline |
        stretch := 256 * 1024.
        bytes size <= stretch ifTrue: [^self write: bytes until: limits writeDeadline].
        slice := stretch // 8.
        0 to: bytes size - 1 by: slice do: [:sent |
            sent \\ stretch = 0 ifTrue: [deadline := limits writeDeadline].
            self write: (bytes copyFrom: sent + 1 to: (sent + slice min: bytes size)) until: deadline]
    ]

    "For the listener"

    closeIfIn: phases [
        "A process that is ready to run has been woken by a request, and will answer it."
        <atomic>
        ((phases includes: phase) and: [process state == #waiting]) ifTrue: [socket close]
    ]

    cutShort [
        isOverdue := true.
        process exit: #kill
    ]

    close [ socket close ]

    "Private"

    run [
        RequestLedger expectRequests.
        [reader := HttpReader requestsFrom: socket limits: limits.
         self ignoringLossOfClient: [self serve]]
            ensure: [[self abandonExchange] ensure: [self release]]
    ]

    serve [
        [[self awaitRequest and: [self serveRequest]] whileTrue]
            on: HttpError
            do: [:error | self refuse: error]
    ]

    awaitRequest [
        phase := #idle.
        ^reader awaitInputUntil: limits idleDeadline
    ]

    serveRequest [
        "Answer whether the connection stays open."
        | done |
        exchange := HttpExchange of: self nextRequest on: self.
        exchange answerWith: listener server.
        process route: nil.
        done := exchange.
        exchange := nil.
        done keepsAlive ifTrue: [^true].
        (done wasExpectedToBeLast and: [reader hasInput not]) ifFalse: [self linger].
        ^false
    ]

    nextRequest [
        | request |
        phase := #heading.
        request := HttpRequest basicNew
            setHead: (reader nextHeadUntil: limits headerDeadline)
            socket: socket.
        request setProcess: process.
        phase := #busy.
        ^request setBytes: (reader nextBodyIfComplete ifNil: [self awaitBodyOf: request])
    ]

    awaitBodyOf: request [
        request expectsContinue ifTrue: [
            self write: 'HTTP/1.1 100 Continue' , String crlf , String crlf].
        ^reader nextBodyUntil: limits bodyDeadline
    ]

    refuse: anError [
        | unreadable |
        phase := #busy.
        Log debug: ['Refused a request: ' , anError messageText].
        reader release.
        unreadable := HttpRequest method: 'GET' target: '/'.
        (HttpExchange of: unreadable on: self) refuseWith: anError asHttpResponse.
        self linger
    ]

    linger [
        "Closing a socket with unread input resets it, and the client may then lose our response.
         So read on until the client closes, pauses for two seconds, or runs out of time."
        | limit bytes |
        socket closeWrite.
        limit := limits bodyDeadline.
        [bytes := socket receiveUntil: ((Delay forSeconds: 2) deadline min: limit).
         bytes notNil and: [bytes notEmpty and: [Time nanosecondClock < limit]]] whileTrue
    ]

    write: bytes until: deadline [
        (socket send: bytes until: deadline) ifTrue: [^self].
        socket close.
        ConnectionTimedOut signal: 'The client has stopped reading'
    ]

    abandonExchange [
        exchange ifNil: [^self].
        self ignoringLossOfClient: [
            exchange abandonWithStatus: (isOverdue ifTrue: [503] ifFalse: [500])]
    ]

    ignoringLossOfClient: aBlock [ aBlock on: NetworkError do: [:error | error return] ]

    release [
        process route: nil.
        socket close.
        reader ifNotNil: [reader release].
        listener forget: self
    ]
]

Object subclass: HttpConnection [
    "One client of a server, and the HttpProcess that reads its requests and runs their handlers.
     `phase` is #idle between requests, #heading until a header is whole, and #busy from then on,
     or #events while the response is an event stream. `endReason` is nil unless the server is
     ending the process: for #stopping, #timeLimit or #clientLeft."
    | listener limits socket reader process exchange phase endReason resetsOnClose isReadingBody |

    HttpConnection class >> on: aSocket for: aListener [
        ^self basicNew setSocket: aSocket listener: aListener
    ]

    setSocket: aSocket listener: aListener [
        socket := aSocket.
        listener := aListener.
        limits := aListener limits.
        phase := #idle.
        resetsOnClose := isReadingBody := false
    ]

    start [
        "From here on, any process that it had is no longer the connection's."
        <atomic>
        phase := #idle.
        process := listener spawn: [self run]
    ]

    "For an exchange"

    isStopping [ ^listener isStopping ]

    isBeingEnded [ ^process isTerminating ]

    isEndingEvents [ ^endReason == #stopping and: [phase == #events] ]

    noteEventStream [ phase := #events ]

    takeOverSocket [
        "From here on the sweeper leaves it alone, and a server that stops treats it as an event stream."
        reader hasInput ifTrue: [HttpError status: 400 signal: 'The client did not wait for the upgrade'].
        phase := #events.
        isReadingBody := true.
        ^socket
    ]

    resetsOnClose: aBoolean [
        resetsOnClose = aBoolean ifFalse: [socket resetsOnClose: (resetsOnClose := aBoolean)]
    ]

    write: bytes [
        "The socket copies what it has no room for, so it is never given much at once."
        bytes size <= (80 * 1024) ifTrue: [^self write: bytes until: limits writeDeadline].
        self writeSlices: [:write | HttpLongText slicesOf: bytes do: write]
    ]

    writeSlices: aBlock [
        "The time-out is for each stretch, so a long response needs only to keep moving."
        | left deadline |
        left := 0.
        aBlock value: [:slice |
            left > 0 ifFalse: [left := 256 * 1024. deadline := limits writeDeadline].
            left := left - slice size.
            self write: slice until: deadline]
    ]

    "For a request"

    isSecure [ ^listener tls notNil ]

    hasLeft: aRequest [
        "The socket may be read here only while the connection's process does not wait to read it."
        <atomic>
        (exchange isNil or: [exchange request ~~ aRequest]) ifTrue: [^true].
        ^isReadingBody not and: [socket hasPeerEnded]
    ]

    "For the sweeper"

    exchange [ ^exchange ]
    limits [ ^limits ]
    isReadingBody [ ^isReadingBody ]
    process [ ^process ]

    isWaiting [ ^process state == #waiting ]

    endFor: reason [
        endReason := reason.
        process exit: #kill
    ]

    "For the listener"

    closeIfIn: phases [
        "A process that is ready to run has been woken by a request, and will answer it."
        <atomic>
        (phases includes: phase) ifFalse: [^self].
        phase == #events ifTrue: [^self cutShort].
        process state == #waiting ifTrue: [socket close]
    ]

    cutShort [ self endFor: #stopping ]

    close [ socket close ]

    "Private"

    run [
        RequestLedger expectRequests.
        [self ignoringLossOfClient: [reader ifNil: [self greet]. self serve]]
            ensure: [process isActiveProcess ifTrue: [[self abandonExchange] ensure: [self release]]]
    ]

    greet [
        listener tls ifNotNil: [:context |
            [socket secureFor: '' with: context until: limits headerDeadline] on: TlsError do: [:error |
                Log debug: ['Refused a connection: ' , error messageText].
                error pass]].
        reader := HttpRequestReader on: socket limits: limits
    ]

    serve [
        [[self awaitRequest and: [self serveRequest]] whileTrue]
            on: HttpError
            do: [:error | self refuse: error]
    ]

    awaitRequest [
        "Answer whether there is one for this process. Mail may have come for the last meanwhile."
        phase := #idle.
        (reader awaitInputUntil: limits idleDeadline) ifFalse: [^false].
        ^process isMarked not or: [self handOver]
    ]

    handOver [
        self start.
        ^false
    ]

    serveRequest [
        "Answer whether this process is to serve another."
        | done |
        exchange := HttpExchange of: self nextRequest on: self.
        exchange answerWith: listener server.
        process route: nil.
        done := exchange.
        exchange := nil.
        done keepsAlive ifTrue: [^process isClean or: [self handOver]].
        resetsOnClose ifTrue: [^false].
        (done wasExpectedToBeLast and: [reader hasInput not]) ifFalse: [self linger].
        ^false
    ]

    nextRequest [
        | request |
        phase := #heading.
        request := HttpRequest basicNew
            setHead: (reader nextHeadIfComplete ifNil: [reader nextHeadUntil: limits headerDeadline])
            socket: socket.
        request setProcess: process connection: self.
        phase := #busy.
        ^request setBytes: (reader nextBodyIfComplete ifNil: [
            request expectsContinue ifTrue: [^request setPendingBody: [self askForBody]].
            self readBody])
    ]

    readBody [
        ^listener uploads
            collect: [:upload | reader nextBodyUntil: limits bodyDeadline into: upload]
            within: limits maxUploadMemory
    ]

    askForBody [
        "This runs once the request has a route. A client that leaves now is no handler's failure."
        ^[exchange hasBegun ifFalse: [self write: 'HTTP/1.1 100 Continue' , String crlf , String crlf].
          [isReadingBody := true. self readBody] ensure: [isReadingBody := false]]
            on: NetworkError
            do: [:error | HttpError status: 400 signal: 'The connection was lost']
    ]

    refuse: anError [
        | unreadable |
        phase := #busy.
        Log debug: ['Refused a request: ' , anError messageText].
        unreadable := HttpRequest method: (reader isHeadRequest ifTrue: ['HEAD'] ifFalse: ['']) target: ''.
        reader release.
        (HttpExchange of: unreadable on: self) refuse: anError.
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
        "The socket keeps what it has no room for. After a stall of ours, it may have room by now."
        (socket send: bytes until: deadline) ifTrue: [^self].
        (socket send: #[] until: (HttpReader extend: deadline)) ifTrue: [^self].
        socket close.
        ConnectionTimedOut signal: 'The client has stopped reading'
    ]

    abandonExchange [
        exchange ifNil: [^self].
        self ignoringLossOfClient: [exchange abandonFor: endReason]
    ]

    ignoringLossOfClient: aBlock [
        "There is then nobody to answer."
        aBlock on: NetworkError do: [:error | exchange := nil]
    ]

    release [
        process route: nil.
        socket close.
        reader ifNotNil: [reader release].
        listener forget: self
    ]
]

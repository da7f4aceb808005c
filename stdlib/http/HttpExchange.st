Object subclass: HttpExchange [
    "The answering of one request. Whatever goes wrong in the handler, the client gets one response,
     or, if part of a response has gone already, a connection that closes before its end."
    | connection request hasBegun isFinished keepsAlive isBroken status |
    Failures := nil.

    HttpExchange class >> failures [
        "This takes in whatever else would end the process, such as a Halt, and spares a Warning."
        ^Failures ifNil: [Failures := Error , UnhandledError]
    ]

    HttpExchange class >> of: aRequest on: aConnection [
        ^self basicNew setRequest: aRequest connection: aConnection
    ]

    setRequest: aRequest connection: aConnection [
        request := aRequest.
        connection := aConnection.
        hasBegun := isFinished := keepsAlive := isBroken := false
    ]

    answerWith: aServer [
        "The status of a request whose process is ended is 0."
        (RequestLedger begin: request fieldsAsSent method: request method target: request target)
            ifFalse: [^self respondWith: aServer].
        [self respondWith: aServer]
            ensure: [RequestLedger end: request routeName status: (status ifNil: [0])]
    ]

    respondWith: aServer [
        | substitute |
        substitute := [self send: (aServer respondTo: request). nil]
            on: self class failures
            do: [:failure | self responseFor: (self causeOf: failure)].
        (substitute isNil or: [hasBegun]) ifFalse: [self send: substitute]
    ]

    abandonWithStatus: code [
        "The process is being ended in the middle of the exchange."
        (isFinished or: [isBroken]) ifTrue: [^self].
        self logFailure: (code = 503
            ifTrue: ['it was still running when the server had to stop']
            ifFalse: ['its process was ended']).
        hasBegun ifFalse: [self refuseWith: (HttpResponse explaining: code)]
    ]

    refuseWith: aResponse [ self send: (aResponse header: 'Connection' put: 'close') ]

    keepsAlive [ ^isFinished and: [keepsAlive] ]

    wasExpectedToBeLast [
        "Answer whether the client has its response, and said that it would send no more."
        ^isFinished and: [request keepsAlive not]
    ]

    write: bytes [
        hasBegun := true.
        [connection write: bytes] on: NetworkError do: [:error | isBroken := true. error pass]
    ]

    "Private: sending"

    send: aResponse [
        status := aResponse status.
        keepsAlive := request keepsAlive and: [aResponse closesConnection not].
        (HttpStatus allowsBody: aResponse status)
            ifFalse: [self write: (self headOf: aResponse framing: nil length: nil followedBy: nil)]
            ifTrue: [
                aResponse producer
                    ifNil: [self sendWhole: aResponse]
                    ifNotNil: [self sendStreamed: aResponse]].
        isFinished := true
    ]

    sendWhole: aResponse [
        "A small body shares the head's system call. A large one is not worth copying for that."
        | body isApart |
        body := request isHead ifFalse: [aResponse bytes].
        isApart := body notNil and: [body size > 65536].
        self write: (self
            headOf: aResponse
            framing: 'Content-Length: '
            length: aResponse bytes size
            followedBy: (isApart ifFalse: [body])).
        isApart ifTrue: [self write: body]
    ]

    sendStreamed: aResponse [
        "HTTP/1.0 has no chunks, so there the end of the connection marks the end of the body."
        | head stream |
        request isHttp11 ifFalse: [keepsAlive := false].
        head := self
            headOf: aResponse
            framing: (request isHttp11 ifTrue: ['Transfer-Encoding: chunked'])
            length: nil
            followedBy: nil.
        request isHead ifTrue: [^self write: head].
        stream := HttpBodyStream on: self head: head chunked: request isHttp11.
        [aResponse producer value: stream. stream close] ensure: [stream detach]
    ]

    headOf: aResponse framing: field length: count followedBy: body [
        | lineEnd type |
        lineEnd := #[13 10].
        type := aResponse impliedType.
        connection isStopping ifTrue: [keepsAlive := false].
        ^self join: {
            HttpStatus lineFor: aResponse status.
            (aResponse hasField: 'Date') ifFalse: [HttpDate currentLine].
            type ifNotNil: ['Content-Type: ']. type. type ifNotNil: [lineEnd].
            aResponse fieldLines.
            field. count. field ifNotNil: [lineEnd].
            self connectionLine.
            lineEnd.
            body}
    ]

    connectionLine [
        keepsAlive ifFalse: [^'Connection: close' , String crlf].
        ^request isHttp11 ifFalse: ['Connection: keep-alive' , String crlf]
    ]

    join: pieces [
        "Answer the bytes of some Strings, ByteArrays and Integers. A nil adds nothing."
        <primitive: 'httpJoin'>
        ^self primitiveFailed
    ]

    "Private: failing"

    causeOf: failure [
        ^(failure isKindOf: UnhandledError)
            ifTrue: [failure exception ifNil: [failure]]
            ifFalse: [failure]
    ]

    responseFor: anException [
        "This runs on top of the stack that failed. A client that has left is no fault of ours."
        (isBroken and: [anException isKindOf: NetworkError]) ifTrue: [^nil].
        hasBegun ifFalse: [
            (anException isKindOf: HttpError) ifTrue: [^anException asHttpResponse].
            (anException isKindOf: ServiceUnavailable) ifTrue: [^HttpResponse explaining: 503].
            (request isToBlameFor: anException) ifTrue: [
                ^HttpResponse status: 400 text: anException messageText]].
        self logFailure: (self summaryOf: anException).
        ^HttpResponse explaining: 500
    ]

    summaryOf: anException [
        | calls |
        calls := self callsIn: (anException stackReportHeaded: '').
        ^(anException safeDescription truncateWithElipsisTo: 1000)
            , (calls isEmpty ifTrue: [''] ifFalse: [', in '])
            , (' < ' join: (calls first: (calls size min: 8)))
    ]

    callsIn: stackReport [
        "Leave out the heading, the line of source, and the server's own calls."
        ^stackReport lines allButFirst
            select: [:each |
                (each matchesRegex: '    \S.* \(.*\:\d+\)')
                    and: [(each includesSubstring: '(stdlib/http/') not]]
            thenCollect: [:each | each trimBoth]
    ]

    logFailure: aString [
        "The query is left out, since it may hold a secret."
        Log error: request method , ' ' , (request target copyUpTo: $?) , ' failed: ' , aString
    ]
]

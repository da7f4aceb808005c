Object subclass: HttpExchange [
    "The answering of one request. Whatever goes wrong in the handler, the client gets one response,
     or, if part of a response has gone already, a connection that closes before its end.
     Where only the close would mark the end, as in an HTTP/1.0 stream, it is reset instead."
    | connection request hasBegun isFinished keepsAlive isWriting hasFailed status streamedWrites |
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
        hasBegun := isFinished := keepsAlive := isWriting := hasFailed := false
    ]

    answerWith: aServer [
        self beginTrace ifFalse: [^self respondAndLogWith: aServer].
        [self respondAndLogWith: aServer] ensure: [self endTrace]
    ]

    respondAndLogWith: aServer [
        <hidden>
        | start |
        aServer logsRequests ifFalse: [^self respondWith: aServer].
        start := Time nanosecondClock.
        [self respondWith: aServer] ensure: [
            Log info: 'request' with: self logFields
                , {#status -> status. #ms -> (Time nanosecondClock - start // 1000 / 1000.0). #peer -> request peerAddress}]
    ]

    refuse: anError [
        "The request could not be read."
        [self beginTrace; closeWith: anError asHttpResponse] ensure: [self endTrace]
    ]

    respondWith: aServer [
        | substitute |
        substitute := [self send: (aServer respondTo: request). nil]
            on: self class failures
            do: [:failure | self responseFor: (self causeOf: failure)].
        (substitute isNil or: [hasBegun]) ifFalse: [self send: substitute]
    ]

    abandonFor: reason [
        "The process is being ended in the middle of the exchange: by the server, unless this is nil."
        (isFinished or: [connection isEndingEvents]) ifTrue: [^self].
        self logEndFor: reason.
        hasBegun ifFalse: [self closeWith: (HttpResponse explaining: (reason ifNil: [500] ifNotNil: [503]))]
    ]

    request [ ^request ]

    isWriting [ ^isWriting ]

    isStreamed [ ^streamedWrites notNil ]

    streamedWrites [ ^streamedWrites ifNil: [0] ]

    hasBegun [ ^hasBegun ]

    hasFailed [ ^hasFailed or: [connection isBeingEnded and: [connection isEndingEvents not]] ]

    keepsAlive [ ^isFinished and: [keepsAlive] ]

    wasExpectedToBeLast [
        "Answer whether the client has its response, and said that it would send no more."
        ^isFinished and: [request endsTheInput]
    ]

    write: bytes [
        hasBegun := isWriting := true.
        connection write: bytes.
        isWriting := false
    ]

    writeStreamed: bytes [
        streamedWrites := streamedWrites + 1.
        self write: bytes
    ]

    takeOverSocket [
        "The connection is to speak another protocol from here on."
        keepsAlive := false.
        ^connection takeOverSocket
    ]

    "Private: tracing"

    beginTrace [
        ^RequestLedger begin: request fieldsAsSent method: request method target: request target
    ]

    endTrace [
        "The status of a request whose process is ended is 0."
        (isFinished or: [connection isBeingEnded not]) ifFalse: [status := nil].
        RequestLedger end: request routeName status: (status ifNil: [0])
    ]

    "Private: sending"

    closeWith: aResponse [ self send: (aResponse header: 'Connection' put: 'close') ]

    send: aResponse [
        status := aResponse status.
        keepsAlive := request keepsAlive and: [aResponse closesConnection not].
        self sendFramed: aResponse.
        isFinished := true
    ]

    sendFramed: aResponse [
        "A 205 has no body either, but must say so."
        aResponse sendsItself ifTrue: [^aResponse sendThrough: self].
        (HttpStatus allowsBody: status) ifFalse: [^self sendHeadOf: aResponse length: nil].
        status = 205 ifTrue: [^self sendHeadOf: aResponse length: 0].
        request isHead ifTrue: [^self answerHeadWith: aResponse].
        aResponse producer ifNil: [self sendWhole: aResponse] ifNotNil: [self sendStreamed: aResponse]
    ]

    answerHeadWith: aResponse [
        | length |
        length := aResponse lengthForHead.
        (length isNil and: [aResponse producer notNil])
            ifTrue: [self write: (self headOfStreamed: aResponse)]
            ifFalse: [self sendHeadOf: aResponse length: length]
    ]

    sendHeadOf: aResponse length: count [
        self write: (self
            headOf: aResponse
            framing: (count ifNotNil: ['Content-Length: '])
            length: (count ifNotNil: [count printString])
            followedBy: nil)
    ]

    sendWhole: aResponse [
        "A small body shares the head's system call. A large one is not worth copying for that."
        | body |
        aResponse longText ifNotNil: [:text | ^self send: aResponse longText: text].
        body := aResponse bytes.
        body size > 65536 ifTrue: [^self sendHeadOf: aResponse length: body size; write: body].
        self write: (self headOf: aResponse framing: 'Content-Length: ' length: body size followedBy: body)
    ]

    send: aResponse longText: aText [
        | count |
        count := aText size.
        self sendHeadOf: aResponse length: count.
        isWriting := true.
        connection writeSlices: [:write | aText slicesOfSize: count do: write].
        isWriting := false
    ]

    sendStreamed: aResponse [
        | stream |
        streamedWrites := 0.
        stream := HttpBodyStream
            on: self
            head: (self headOfStreamed: aResponse)
            chunked: request isHttp11
            encoder: aResponse encoder.
        request isHttp11 ifFalse: [connection resetsOnClose: true].
        aResponse isEventStream ifTrue: [connection noteEventStream].
        [aResponse producer value: stream. stream close] ensure: [self leave: stream]
    ]

    headOfStreamed: aResponse [
        "HTTP/1.0 has no chunks, so there the end of the connection marks the end of the body."
        request isHttp11 ifFalse: [keepsAlive := false].
        ^self
            headOf: aResponse
            framing: (request isHttp11 ifTrue: ['Transfer-Encoding: chunked'])
            length: nil
            followedBy: nil
    ]

    leave: aStream [
        "An event stream has no end of its own, so one that the server ends is whole."
        (connection isEndingEvents and: [aStream isSending not]) ifTrue: [
            [aStream close. isFinished := true] on: NetworkError do: [:error | error return]].
        (aStream closed or: [hasBegun not]) ifTrue: [connection resetsOnClose: false].
        aStream detach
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
        (isWriting and: [anException isKindOf: NetworkError]) ifTrue: [^nil].
        (hasBegun not and: [request handles: anException]) ifTrue: [
            hasFailed := true.
            ^request refusalFor: anException].
        Debugger failed: anException.
        hasFailed := true.
        status := 500.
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

    logEndFor: reason [
        reason ifNil: [^self logFailure: 'its process was ended'].
        reason == #stopping ifTrue: [^self logFailure: 'it was still running when the server had to stop'].
        reason == #clientLeft ifTrue: [^Log debug: [request printString , ' was ended, as its client had left']].
        self logFailure: 'it passed its time limit. See handlerTimeout: of HttpLimits, and timeLimit: of HttpRequest'
    ]

    logFailure: aString [
        Log error: request printString , ' failed: ' , aString with: (Log isJson ifTrue: [self logFields] ifFalse: [#()])
    ]

    logFields [
        "The query is left out, since it may hold a secret."
        ^{#method -> request method. #path -> (request target copyUpTo: $?). #route -> request routeName}
    ]
]

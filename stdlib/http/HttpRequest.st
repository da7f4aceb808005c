HttpMessage subclass: HttpRequest [
    "What a client asked of an HttpServer. If some part of it turns out to be malformed, and the
     handler does not deal with the error, the client gets a 400.

     ((HttpRequest method: 'GET' target: '/find?q=caf%C3%A9+noir') query: #q) >>> 'café noir'"
    | method target isHttp11 keepsAlive expectsContinue socket process route segments query form
      pendingBody fault connection timeLimit |

    HttpRequest class >> method: aString target: pathAndQuery [
        "Answer a request with which to try a server's respondTo:, without a network."
        ^self basicNew setHead: {nil. aString. pathAndQuery. true. true. false} socket: nil
    ]

    HttpRequest class >> method: aString target: pathAndQuery body: textOrBytes [
        ^(self method: aString target: pathAndQuery) setBytes:
            (textOrBytes isString ifTrue: [textOrBytes utf8Encoded] ifFalse: [textOrBytes])
    ]

    method [ ^method ]

    target [
        "Answer the path and the query as they were sent."
        ^target
    ]

    peerAddress [ ^socket ifNotNil: [socket peerAddress] ]

    peerPort [ ^socket ifNotNil: [socket peerPort] ]

    isSecure [
        "Answer whether it came over this server's own TLS."
        ^connection notNil and: [connection isSecure]
    ]

    clientHasLeft [
        "Answer whether nobody waits for the response: the client has closed its end, or has had it.

         (HttpRequest method: 'GET' target: '/') clientHasLeft >>> false"
        ^connection notNil and: [connection hasLeft: self]
    ]

    timeLimit: aDuration [
        "Give this request's handler that long in all, in place of handlerTimeout:. nil is no limit."
        timeLimit := HttpLimits checkedDelay: aDuration
    ]

    "The path"

    path [ ^self isForWholeServer ifTrue: ['*'] ifFalse: ['/' , ('/' join: self segments)] ]

    segments [
        "Answer what lies between the path's slashes. Each part is decoded by itself, so that
         an encoded slash never divides one.

         (HttpRequest method: 'GET' target: '/a%2Fb/c+d/') segments >>> #('a/b' 'c+d' '')"
        ^segments ifNil: [segments := self splitPath]
    ]

    routeName [
        "Answer the method and pattern of the route that took this, such as 'GET /items/:id', or ''."
        ^route ifNil: [''] ifNotNil: [route name]
    ]

    param: name [
        "Answer what the route's :name or *name matched, or nil if it has no such part. It is safe
         beneath a folder: one that would lead out of that is refused, with a 400."
        | value |
        value := (route ifNotNil: [route valueOf: name in: segments]) ifNil: [^nil].
        (self leadsOutside: value) ifTrue: [
            ^HttpError status: 400 signal: 'A part of the path may not be .. or start with a slash'].
        ^value
    ]

    "The query"

    query [
        "Answer a dictionary with the first value of each name."
        ^query ifNil: [query := self dictionaryFrom: self queryPairs]
    ]

    query: name [ ^self query: name ifAbsent: [nil] ]

    query: name ifAbsent: aBlock [ ^self query at: name asString ifAbsent: aBlock ]

    queryAll: name [
        "((HttpRequest method: 'GET' target: '/?a=1&b&a=2') queryAll: #a) >>> #('1' '2')"
        ^self allAt: name in: self queryPairs
    ]

    "The body"

    bytes [
        self awaitBody.
        ^super bytes
    ]

    body [ ^self blaming: ZnCharacterEncodingError during: [super body] ]

    json [ ^self blaming: JsonError during: [super json] ]

    form [
        "Answer a dictionary with the first value of each field that an HTML form has posted. That is
         a String, or for a file an HttpFormPart."
        ^self dictionaryFrom: self formPairs
    ]

    formAll: name [
        "((HttpRequest method: 'POST' target: '/' body: 'a=1&a=2') formAll: #a) >>> #('1' '2')"
        ^self allAt: name in: self formPairs
    ]

    printOn: aStream [
        "The query is left out, since it may hold a secret and this goes into logs.

         (HttpRequest method: 'GET' target: '/a?token=1') printString >>> 'GET /a'"
        aStream nextPutAll: method; space; nextPutAll: (target copyUpTo: $?)
    ]

    "For the server"

    setHead: parts socket: aSocket [
        lines := parts at: 1.
        method := parts at: 2.
        target := parts at: 3.
        isHttp11 := parts at: 4.
        keepsAlive := parts at: 5.
        expectsContinue := parts at: 6.
        socket := aSocket
    ]

    setProcess: aProcess connection: aConnection [
        process := aProcess.
        connection := aConnection
    ]

    timeLimit [ ^timeLimit ]

    setPendingBody: aBlock [
        "The client holds its body back until it is asked, which the block does."
        pendingBody := aBlock
    ]

    awaitBody [
        pendingBody ifNil: [^self].
        bytes := pendingBody value.
        pendingBody := nil
    ]

    setRoute: aRoute [
        "From here on, a profile shows the connection's work under the route."
        route := aRoute.
        process ifNotNil: [process route: aRoute name]
    ]

    fieldsAsSent [ ^lines ifNil: [''] ]

    isAbandonedBy: deadline [
        "Wait until then, unless the client leaves. Whatever else it sends meanwhile is lost, so
         the connection will have to close."
        socket ifNil: [
            (Delay forMicroseconds: (deadline - Time nanosecondClock max: 0) // 1000 + 1) wait.
            ^false].
        ^[(socket receiveUntil: deadline)
            ifNil: [false]
            ifNotNil: [:input | keepsAlive := false. input isEmpty]]
                on: NetworkError
                do: [true]
    ]

    isHead [ ^method = 'HEAD' ]
    isSafe [ ^method = 'GET' or: [self isHead] ]
    isHttp11 [ ^isHttp11 ]
    keepsAlive [ ^keepsAlive and: [pendingBody isNil] ]
    endsTheInput [ ^keepsAlive not and: [pendingBody isNil] ]
    expectsContinue [ ^expectsContinue ]
    isForWholeServer [ ^target = '*' and: [method = 'OPTIONS'] ]

    handles: anException [
        "So a request can stand in on:do: for the errors that refuse it, and are no failure."
        ^anException == fault
            or: [(anException isKindOf: HttpError) or: [anException isKindOf: ServiceUnavailable]]
    ]

    refusalFor: anException [
        anException == fault ifTrue: [^HttpResponse status: 400 text: anException messageText].
        ^(anException isKindOf: HttpError)
            ifTrue: [anException asHttpResponse]
            ifFalse: [HttpResponse explaining: 503]
    ]

    cannotDecode: reason [ ^HttpError status: 415 signal: 'Cannot read the body, as ' , reason ]

    blaming: errorClass during: aBlock [
        "The error stays what it is, so that a handler can catch it by its usual name."
        ^aBlock on: errorClass do: [:error | fault := error. error pass]
    ]

    "Private"

    leadsOutside: value [
        (value indexOf: $/ startingAt: 1) = 0 ifTrue: [^value size = 2 and: [value = '..']].
        ^value first == $/ or: [(value substrings: '/') includes: '..']
    ]

    splitPath [
        | path parts |
        path := self encodedPath ifNil: [^#()].
        parts := self split: path.
        (path indexOf: $% startingAt: 1) = 0 ifTrue: [^parts].
        ^parts collect: [:each | self decode: each with: nil]
    ]

    split: path [
        | count start slash parts |
        count := slash := 1.
        [(slash := path indexOf: $/ startingAt: slash + 1) > 0] whileTrue: [count := count + 1].
        parts := Array new: count.
        start := 2.
        1 to: count - 1 do: [:index |
            slash := path indexOf: $/ startingAt: start.
            parts at: index put: (path copyFrom: start to: slash - 1).
            start := slash + 1].
        parts at: count put: (path copyFrom: start to: path size).
        ^parts
    ]

    encodedPath [
        "A client that takes us for a proxy sends a whole URL."
        | path |
        path := (target indexOf: $? startingAt: 1) = 0 ifTrue: [target] ifFalse: [target copyUpTo: $?].
        (path notEmpty and: [(path at: 1) == $/]) ifTrue: [^path].
        self isForWholeServer ifTrue: [^nil].
        (path asLowercase prefixMatchesRegex: 'https?\://') ifFalse: [
            ^HttpError status: 400 signal: 'The target of a request must start with a slash'].
        ^'/' , (((path copyAfter: $:) allButFirst: 2) copyAfter: $/)
    ]

    dictionaryFrom: pairs [
        | fields |
        fields := Dictionary new.
        pairs do: [:each | fields at: each key ifAbsentPut: [each value]].
        ^fields
    ]

    allAt: name in: pairs [
        ^pairs select: [:each | each key = name] thenCollect: [:each | each value]
    ]

    queryPairs [ ^self pairsFrom: (target copyAfter: $?) encoder: nil ]

    formPairs [ ^form ifNil: [form := self parseForm] ]

    parseForm [
        "The last three types are what a client sends when nobody has told it one."
        | type |
        type := self mediaType.
        type word = 'multipart/form-data' ifTrue: [
            ^(HttpFormPart allIn: self boundary: (type at: 'boundary')) collect: [:each | each asField]].
        (#('application/x-www-form-urlencoded' '' 'text/plain' 'application/octet-stream')
            includes: type word) ifFalse: [
                ^self cannotDecode: 'a form was expected, and not ' , type word briefDescription].
        ^self pairsFrom: self body encoder: self encoder
    ]

    pairsFrom: text encoder: anEncoder [
        ^((text copyReplaceAll: '+' with: ' ') substrings: '&') asArray collect: [:each |
            (self decode: (each copyUpTo: $=) with: anEncoder)
                -> (self decode: (each copyAfter: $=) with: anEncoder)]
    ]

    decode: text with: anEncoderOrNil [
        | decoder |
        (text includes: $%) ifFalse: [^text].
        decoder := ZnPercentEncoder new decodePlusAsSpace: false.
        anEncoderOrNil ifNotNil: [decoder characterEncoder: anEncoderOrNil].
        ^self blaming: ZnCharacterEncodingError during: [decoder decode: text]
    ]
]

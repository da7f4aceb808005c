HttpMessage subclass: HttpRequest [
    "What a client asked of an HttpServer. If some part of it turns out to be malformed, and the
     handler does not deal with the error, the client gets a 400.

     ((HttpRequest method: 'GET' target: '/find?q=caf%C3%A9+noir') query: #q) >>> 'café noir'"
    | method target isHttp11 keepsAlive expectsContinue socket process route segments query fault |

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

    "The path"

    path [ ^'/' , ('/' join: self segments) ]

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
        "Answer what the route's :name or *name matched, or nil if it has no such part."
        ^route ifNotNil: [route valueOf: name in: segments]
    ]

    "The query"

    query [
        "Answer a dictionary with the first value of each name."
        ^query ifNil: [query := self dictionaryFrom: (target copyAfter: $?)]
    ]

    query: name [ ^self query: name ifAbsent: [nil] ]

    query: name ifAbsent: aBlock [ ^self query at: name asString ifAbsent: aBlock ]

    queryAll: name [
        "((HttpRequest method: 'GET' target: '/?a=1&b&a=2') queryAll: #a) >>> #('1' '2')"
        ^(self pairsFrom: (target copyAfter: $?))
            select: [:each | each key = name]
            thenCollect: [:each | each value]
    ]

    "The body"

    body [ ^self blaming: ZnCharacterEncodingError during: [super body] ]

    json [ ^self blaming: JsonError during: [super json] ]

    form [
        "Answer a dictionary of the fields that an HTML form has posted."
        ^self dictionaryFrom: self body
    ]

    printOn: aStream [ aStream nextPutAll: method; space; nextPutAll: target ]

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

    setProcess: aProcess [ process := aProcess ]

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
    isHttp11 [ ^isHttp11 ]
    keepsAlive [ ^keepsAlive ]
    expectsContinue [ ^expectsContinue ]

    isToBlameFor: anException [ ^anException == fault ]

    "Private"

    blaming: errorClass during: aBlock [
        "The error stays what it is, so that a handler can catch it by its usual name."
        ^aBlock on: errorClass do: [:error | fault := error. error pass]
    ]

    splitPath [
        | path parts |
        path := self encodedPath.
        parts := self split: path.
        ^(path includes: $%) ifTrue: [parts collect: [:each | self decode: each]] ifFalse: [parts]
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
        path := target copyUpTo: $?.
        (path beginsWith: '/') ifTrue: [^path].
        (path asLowercase prefixMatchesRegex: 'https?\://') ifFalse: [
            ^HttpError status: 400 signal: 'The target of a request must start with a slash'].
        ^'/' , (((path copyAfter: $:) allButFirst: 2) copyAfter: $/)
    ]

    dictionaryFrom: text [
        | fields |
        fields := Dictionary new.
        (self pairsFrom: text) do: [:each | fields at: each key ifAbsentPut: [each value]].
        ^fields
    ]

    pairsFrom: text [
        ^((text copyReplaceAll: '+' with: ' ') substrings: '&') asArray collect: [:each |
            (self decode: (each copyUpTo: $=)) -> (self decode: (each copyAfter: $=))]
    ]

    decode: text [
        (text includes: $%) ifFalse: [^text].
        ^self blaming: ZnCharacterEncodingError during: [ZnUrlParser new decode: text]
    ]
]

Object subclass: HttpServer [
    "An HTTP/1.1 server, in which each connection is a process.

         server := HttpServer new.
         server get: '/items/:id' do: [:request | items at: (request param: #id)].
         server listenOn: 8080; wait

     A handler answers an HttpResponse, a String, a ByteArray, nil, or anything else as JSON. If it
     fails, the client gets a 500 and the log gets the reason. Routes may change at any time.

     (HttpServer new respondTo: (HttpRequest method: 'GET' target: '/')) status >>> 404"
    | router limits listener observer tls logsRequests |

    initialize [
        router := HttpRouter new.
        limits := HttpLimits new.
        logsRequests := false
    ]

    limits [ ^limits ]

    certificate: certificateFile key: keyFile [
        "Speak only HTTPS, with these PEM files. Send it again to give new connections a renewed certificate."
        tls := TlsContext certificate: certificateFile key: keyFile
    ]

    tls [ ^tls ]

    logRequests [ logsRequests := true ]
    logsRequests [ ^logsRequests ]

    "Routes"

    get: pattern do: aBlock [
        "This answers HEAD too."
        self method: 'GET' path: pattern do: aBlock
    ]

    post: pattern do: aBlock [ self method: 'POST' path: pattern do: aBlock ]
    put: pattern do: aBlock [ self method: 'PUT' path: pattern do: aBlock ]
    patch: pattern do: aBlock [ self method: 'PATCH' path: pattern do: aBlock ]
    delete: pattern do: aBlock [ self method: 'DELETE' path: pattern do: aBlock ]

    method: aString path: pattern do: aBlock [
        "This replaces any route for the same method and paths. HttpRoute describes patterns."
        router add: (HttpRoute method: aString pattern: pattern handler: aBlock)
    ]

    removeMethod: aString path: pattern [
        router remove: (HttpRoute method: aString pattern: pattern handler: [])
    ]

    observeAt: prefix [
        "Add the routes of --observe under a path, such as '/debug'. They demand the token in
         SPYGLASS_OBSERVE_TOKEN. With none they refuse everybody, and off loopback it is an error."
        | newcomer |
        (prefix isString and: [prefix isEmpty or: [prefix beginsWith: '/']]) ifFalse: [
            ^InvalidArgument signal: 'A prefix starts with a slash, unlike ' , prefix briefDescription].
        newcomer := HttpObserver for: self.
        self isListening ifTrue: [newcomer checkAddress: self address].
        newcomer mountAt: prefix.
        observer := newcomer
    ]

    respondTo: aRequest [
        "Answer an HttpResponse, for a refusal such as an HttpError too. A subclass can wrap this,
         to vet or to log every request. A handler's failure is still signalled."
        ^[router respondTo: aRequest] on: aRequest do: [:error | aRequest refusalFor: error]
    ]

    "Running"

    listenOn: port [ self listenOn: port host: '127.0.0.1' ]

    listenOn: port shared: aBoolean [
        "Other isolates, and other programs of this user, may share the port if they all say so."
        self listenOn: port host: '127.0.0.1' shared: aBoolean
    ]

    listenOn: port host: aString [ self listenOn: port host: aString shared: false ]

    listenOn: port host: aString shared: aBoolean [
        "Start to serve, and answer at once. Port 0 picks a free one. The server stops if the
         process that sent this fails or is terminated."
        | socket |
        self isListening ifTrue: [
            ^IllegalOperation signal:
                'This server is listening already, on port ' , self port printString].
        socket := ServerSocket listenOn: port host: aString shared: aBoolean.
        observer ifNotNil: [[observer checkAddress: socket address] ifCurtailed: [socket close]].
        listener := HttpListener for: self on: socket
    ]

    address [
        "Answer the numeric address, or nil until the server has listened."
        ^listener ifNotNil: [listener address]
    ]

    port [
        "Answer nil until the server has listened."
        ^listener ifNotNil: [listener port]
    ]

    isListening [ ^listener notNil and: [listener isStopping not] ]

    isStopping [ ^listener notNil and: [listener isStopping] ]

    connectionCount [ ^listener ifNil: [0] ifNotNil: [listener connectionCount] ]

    stop [
        "Free the port, and answer at once. The requests in flight go on: see wait."
        listener ifNotNil: [listener stop]
    ]

    wait [
        "Return once the server has been stopped, and has finished with its last request."
        listener ifNil: [^IllegalOperation signal: 'Send listenOn: to a server before wait'].
        listener wait
    ]

    printOn: aStream [
        super printOn: aStream.
        self isListening ifTrue: [aStream nextPutAll: ' on port '; print: self port]
    ]
]

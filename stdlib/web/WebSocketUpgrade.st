HttpResponse subclass: WebSocketUpgrade [
    "The response that turns a connection into a WebSocket (RFC 6455), and then runs a block with it."
    | request limits handler |

    WebSocketUpgrade class >> for: aRequest origins: origins limits: someLimits do: aBlock [
        | key |
        ((aRequest headers tokensAt: 'Upgrade') includes: 'websocket') & ((aRequest header: 'Sec-WebSocket-Version') = '13') ifFalse: [
            ^(HttpResponse status: 426 text: 'This is for a WebSocket, of version 13')
                header: 'Upgrade' put: 'websocket'; header: 'Sec-WebSocket-Version' put: '13'; yourself].
        key := aRequest header: 'Sec-WebSocket-Key' ifAbsent: [''].
        (aRequest method = 'GET' and: [aRequest isHttp11 and: [key matchesRegex: '[A-Za-z0-9+/]{22}==']]) ifFalse: [
            ^HttpResponse status: 400 text: 'This is no proper handshake for a WebSocket'].
        (aRequest isFromOwnSite or: [origins includes: (aRequest header: 'Origin')]) ifFalse: [
            ^HttpResponse status: 403 text: 'A page of another site may not connect'].
        ^self basicNew
            setRequest: aRequest limits: someLimits handler: aBlock;
            header: 'Upgrade' put: 'websocket';
            header: 'Sec-WebSocket-Accept' put: (WebSocket answerToKey: key);
            yourself
    ]

    "For the server"

    sendsItself [ ^true ]

    sendThrough: anExchange [
        "The other end is told whether the block has ended, has failed, or has been ended by the server."
        | socket code |
        socket := WebSocket onServer: anExchange takeOverSocket limits: limits.
        anExchange write: 'HTTP/1.1 101 Switching Protocols' , String crlf , 'Connection: Upgrade' , String crlf , self fieldLines , String crlf.
        code := 1001.
        [[handler cull: socket cull: request. code := 1000]
            on: Error
            do: [:error |
                (socket isOpen or: [(error isKindOf: NetworkError) not]) ifTrue: [code := 1011. error pass]]]
            ensure: [socket close: code]
    ]

    "Private"

    setRequest: aRequest limits: someLimits handler: aBlock [
        status := 101.
        request := aRequest.
        limits := someLimits.
        handler := aBlock
    ]
]

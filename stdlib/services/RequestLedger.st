Object subclass: RequestLedger [
    "How the library tells the VM where each request begins and ends, and what it calls. A program
     uses RequestTrace. A ticket is some bytes that go with a request from its sender to its worker."

    "HTTP"

    RequestLedger class >> expectRequests [ <primitive: 'requestExpect'> ]

    RequestLedger class >> helpRequests [
        "The running process's work grows with the load, though it serves no request itself."
        <primitive: 'requestHelp'>
    ]

    RequestLedger class >> begin: fields method: method target: target [
        "Answer whether the request is being traced."
        <primitive: 'requestBeginHttp'>
        ^false
    ]

    RequestLedger class >> relay [
        "This request only carries a call from another VM."
        <primitive: 'requestRelay'>
    ]

    RequestLedger class >> relay: traceparent to: service during: aBlock [
        "Carry a call that has come from another isolate or through a broker, under its trace id."
        <hidden>
        (self begin: 'traceparent: ' , traceparent , String crlf method: 'CALL' target: service) ifFalse: [^aBlock value].
        self relay.
        ^aBlock ensure: [self end: 'CALL ' , service status: 200]
    ]

    RequestLedger class >> end: route status: status [ <primitive: 'requestEndHttp'> ]

    "Services"

    RequestLedger class >> idOf: service operation: operation isRemote: aBoolean [
        <primitive: 'requestOperationId'>
        ^self primitiveFailed
    ]

    RequestLedger class >> describe: service as: settings [
        <primitive: 'requestDescribeService'>
        ^self primitiveFailed
    ]

    RequestLedger class >> send: id isCast: aBoolean [
        "Answer a ticket. A call lasts until #endCall."
        <primitive: 'requestSend'>
        ^self primitiveFailed
    ]

    RequestLedger class >> endCall [ <primitive: 'requestEndCall'> ]

    RequestLedger class >> refuse: ticket [ <primitive: 'requestRefuse'> ]

    RequestLedger class >> beginWork: ticket [ <primitive: 'requestBeginWork'> ]

    RequestLedger class >> endWork: ticket status: status [ <primitive: 'requestEndWork'> ]

    RequestLedger class >> traceparentOf: ticket [
        <primitive: 'requestTraceparentOf'>
        ^self primitiveFailed
    ]
]

Object subclass: RequestTrace [
    "The request that the running process is serving, as an HTTP handler or as a service's worker.
     It keeps its id through every call, in this VM and in others.

     RequestTrace id >>> nil"

    RequestTrace class >> id [
        "Answer the 32 hex digits of its W3C trace id, or nil outside a request."
        <primitive: 'requestTraceId'>
        ^nil
    ]

    RequestTrace class >> traceparent [
        "Answer the header field that passes the id on, or nil. An HttpClient sends it unasked."
        <primitive: 'requestTraceparent'>
        ^nil
    ]

    RequestTrace class >> isOn [ <primitive: 'requestsAreOn'> ^true ]

    RequestTrace class >> isOn: aBoolean [
        "Tracing is on from the start. Without it there is no model, and no list of slow requests."
        <primitive: 'requestsTurn'>
        <hidden>
        ^InvalidArgument signal: 'Expected true or false, not ' , aBoolean briefDescription
    ]
]

Object subclass: HttpObserver [
    "The routes of --observe, inside an HttpServer: see observeAt:. The VM reads each request and
     writes its reply. This only waits out a recording, in the connection's process."
    | server |

    HttpObserver class >> for: aServer [ ^self basicNew setServer: aServer ]

    setServer: aServer [ server := aServer ]

    mountAt: prefix [
        "The page is at the prefix, with a last slash or without."
        | stem |
        stem := (prefix endsWith: '/') ifTrue: [prefix allButLast] ifFalse: [prefix].
        self startMeters do: [:path | self serve: path at: stem , path].
        stem isEmpty ifFalse: [self serve: '/' at: stem]
    ]

    checkAddress: address [
        <hidden>
        (self errorForAddress: address token: self token) ifNotNil: [:reason |
            IllegalOperation signal: 'Cannot serve observeAt: because ' , reason]
    ]

    "Private"

    token [ ^OSEnvironment current at: 'SPYGLASS_OBSERVE_TOKEN' ifAbsent: [''] ]

    serve: path at: pattern [ server get: pattern do: [:request | self answer: request as: path] ]

    answer: request as: path [
        | exchange |
        request timeLimit: nil.
        exchange := self
            parse: path , '?' , (request target copyAfter: $?)
            fields: request fieldsAsSent
            token: self token.
        [(self startRecording: exchange) ifNotNil: [:nanoseconds |
            self keep: request waitingUntil: Time nanosecondClock + nanoseconds]]
                ensure: [[self stopRecording: exchange] whileFalse].
        ^self responseFrom: (self replyTo: exchange)
    ]

    keep: request waitingUntil: deadline [
        "The profile is cut short if its client leaves, or if the server has to stop."
        | pause |
        pause := Delay forMilliseconds: 250.
        [Time nanosecondClock >= deadline
            or: [server isStopping or: [request isAbandonedBy: (pause deadline min: deadline)]]]
                whileFalse
    ]

    responseFrom: parts [
        | response |
        response := HttpResponse status: parts first body: parts second.
        3 to: parts size by: 2 do: [:index |
            response header: (parts at: index) add: (parts at: index + 1)].
        ^response
    ]

    startMeters [
        "Answer the paths of the routes."
        <primitive: 'observerMount'>
        ^self primitiveFailed
    ]

    errorForAddress: address token: token [ <primitive: 'observerAddressError'> ^nil ]

    parse: target fields: lines token: token [
        <primitive: 'observerParse'>
        ^self primitiveFailed
    ]

    startRecording: exchange [
        "Answer for how many nanoseconds, or nil if this is no request for a profile."
        <primitive: 'observerStartRecording'>
        ^nil
    ]

    stopRecording: exchange [
        "Answer false while there is more to do."
        <primitive: 'observerStopRecording'>
        ^self primitiveFailed
    ]

    replyTo: exchange [
        <primitive: 'observerReply'>
        ^self primitiveFailed
    ]
]

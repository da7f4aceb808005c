AbstractService subclass: RemoteService [
    "A service that another VM exposes. Arguments and answers go as JSON, over HTTP."
    | urls ids |

    initialize [ ids := Dictionary new ]

    urls [ ^urls ]

    call: operation with: argument timeout: aDuration [
        <hidden>
        | id content |
        id := self checkedTimeout: aDuration; idOf: operation.
        content := Json print: argument.
        ^[self send: content to: operation isCast: false ticket: (RequestLedger send: id isCast: false)
            timeout: aDuration] ensure: [RequestLedger endCall]
    ]

    cast: operation with: argument [
        "Even a refusal only goes to the log, since nothing waits for the other VM."
        <hidden>
        | content ticket isAwaited |
        content := Json print: argument.
        ticket := RequestLedger send: (self idOf: operation) isCast: true.
        isAwaited := PendingCasts current add: (self fullNameOf: operation).
        [| hasArrived |
         hasArrived := self deliver: content to: operation ticket: ticket.
         isAwaited ifTrue: [
            hasArrived
                ifTrue: [PendingCasts current remove: (self fullNameOf: operation)]
                ifFalse: [PendingCasts current drop: (self fullNameOf: operation)]]]
                    spawnNamed: name , ' cast'
    ]

    "Private"

    fullNameOf: operation [ ^name asString , '.' , operation ]

    deliver: content to: operation ticket: ticket [
        "Answer whether the other VM has taken the cast."
        [self send: content to: operation isCast: true ticket: ticket timeout: nil]
            on: Error
            do: [:error | self logFailure: error of: operation. ^false].
        ^true
    ]

    setUrls: oneOrMore [
        <hidden>
        urls := (oneOrMore isString or: [oneOrMore isCollection not])
            ifTrue: [{oneOrMore}]
            ifFalse: [oneOrMore asArray].
        urls isEmpty ifTrue: [^InvalidArgument signal: 'A remote service needs a URL'].
        urls := urls collect: [:each |
            HttpAddress from: each.
            each asString trimRight: [:last | last == $/]]
    ]

    idOf: operation [
        <atomic>
        <hidden>
        ^ids at: operation ifAbsentPut: [
            RequestLedger idOf: name operation: (self checkedName: operation) isRemote: true]
    ]

    send: content to: operation isCast: aBoolean ticket: ticket timeout: aDuration [
        <hidden>
        ^self answerIn: (self
            post: content
            to: (aBoolean ifTrue: [operation , '?cast'] ifFalse: [operation])
            ticket: ticket
            timeout: aDuration)
    ]

    post: content to: operation ticket: ticket timeout: aDuration [
        | client |
        client := HttpClient new.
        client header: 'traceparent' put: (RequestLedger traceparentOf: ticket).
        client header: 'Content-Type' put: 'application/json'.
        aDuration ifNotNil: [client timeout: aDuration].
        ^[client post: urls atRandom , '/services/' , name , '/' , operation body: content]
            on: ConnectionTimedOut
            do: [:error |
                TimedOut
                    signal: name , '.' , operation , ' had not answered'
                    after: (aDuration ifNil: [30 seconds])]
    ]

    answerIn: aResponse [
        <hidden>
        | failure |
        aResponse isSuccess ifTrue: [^aResponse json].
        failure := [aResponse json] on: Error do: [nil].
        (failure isDictionary and: [failure includesKey: 'message']) ifFalse: [
            ^RemoteServiceError signal: 'The server answered ' , aResponse status printString
                , '. Does it expose the service ' , name , '?'].
        ^self signalFailure: failure
    ]

    signalFailure: failure [
        <hidden>
        ^(RemoteServiceError for: (failure at: 'error' ifAbsent: ['Error']) asString)
            signal: (failure at: 'message') asString
    ]
]

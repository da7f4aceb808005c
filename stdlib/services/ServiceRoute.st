Object subclass: ServiceRoute [
    "The other end of a RemoteService: POST /services/NAME/OPERATION, with the argument as JSON.
     The text of a handler's error may hold anything, so it goes to the log and not to the client."
    | service |

    ServiceRoute class >> for: aService [ ^self basicNew setService: aService ]

    setService: aService [ service := aService ]

    addTo: aServer [
        aServer post: '/services/' , service name , '/:operation' do: [:request | self answer: request]
    ]

    "Private"

    answer: request [
        | operation argument |
        RequestLedger relay.
        self refuseWebPageIn: request.
        operation := request param: #operation.
        argument := request bytes isEmpty ifFalse: [request json].
        ^[(request query includesKey: 'cast')
            ifTrue: [service cast: operation with: argument. HttpResponse status: 202 json: nil]
            ifFalse: [HttpResponse json: (service call: operation with: argument)]]
                on: Error , Halt
                do: [:error | self responseFor: error in: operation]
    ]

    refuseWebPageIn: request [
        "Any page can make a browser post a form or plain text, but JSON only by the server's leave."
        ((request field: 'Origin') isNil or: [request mediaType word = 'application/json']) ifFalse: [
            HttpError status: 403 signal: 'A call from a web page must be application/json']
    ]

    responseFor: anError in: operation [
        ^HttpResponse status: (self statusFor: anError) json: (self failureFor: anError in: operation)
    ]

    failureFor: anError in: operation [
        ^{#error -> anError class name. #message -> (self textFor: anError in: operation)} asDictionary
    ]

    textFor: anError in: operation [
        (self isForClients: anError) ifTrue: [^anError messageText asString].
        service logFailure: anError of: operation.
        ^service name , '.' , operation , ' failed with ' , anError class name
            , '. The log of its VM has the reason'
    ]

    isForClients: anError [
        ^(anError isKindOf: HttpError)
            or: [(anError isKindOf: ServiceError) and: [anError service == service]]
    ]

    statusFor: anError [
        (anError isKindOf: HttpError) ifTrue: [^anError status].
        (anError isKindOf: UnknownOperation) ifTrue: [^404].
        ^(anError isKindOf: ServiceUnavailable) ifTrue: [503] ifFalse: [500]
    ]
]

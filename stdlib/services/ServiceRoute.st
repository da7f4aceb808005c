Object subclass: ServiceRoute [
    "The other end of a RemoteService: POST /services/NAME/OPERATION, with the argument as JSON."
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
        operation := request param: #operation.
        argument := request bytes isEmpty ifFalse: [request json].
        ^[(request query includesKey: 'cast')
            ifTrue: [service cast: operation with: argument. HttpResponse status: 202 json: nil]
            ifFalse: [HttpResponse json: (service call: operation with: argument)]]
                on: Error , Halt
                do: [:error | self responseFor: error]
    ]

    responseFor: anError [
        ^HttpResponse
            status: (self statusFor: anError)
            json: {#error -> anError class name. #message -> anError messageText asString} asDictionary
    ]

    statusFor: anError [
        (anError isKindOf: UnknownOperation) ifTrue: [^404].
        ^(anError isKindOf: ServiceUnavailable) ifTrue: [503] ifFalse: [500]
    ]
]

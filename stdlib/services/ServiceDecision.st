Object subclass: ServiceDecision [
    "What a controller chose for one period and what it predicted, beside what then happened. Rates
     are requests a second, and times are milliseconds. The observed ones are nil until it is over."
    | facts observedRate observedP95 |

    ServiceDecision class >> from: aDictionary [ ^self basicNew setFacts: aDictionary ]

    workers [ ^facts at: 'workers' ]

    queueLimit [ ^facts at: 'queueLimit' ]

    vms [
        "Answer how many VMs like this one the load would need."
        ^facts at: 'vms'
    ]

    loadRatio [
        "Answer the same before it is rounded up."
        ^(facts at: 'loadRatio') asFloat
    ]

    isByQueueLength [
        "Answer whether it went by the queue, because the model had drifted or there was none yet."
        ^facts at: 'isByQueue'
    ]

    expectedRate [ ^facts at: 'expectedRate' ]

    upperRate [
        "Answer the load that it was made for."
        ^facts at: 'upperRate'
    ]

    predictedP95 [
        "Answer nil for an overload, or if there was no model."
        ^facts at: 'predictedP95'
    ]

    observedRate [ ^observedRate ]

    observedP95 [ ^observedP95 ]

    printOn: aStream [
        | rounded |
        rounded := [:number | number ifNil: ['?'] ifNotNil: [number printShowingDecimalPlaces: 1]].
        aStream print: self workers; nextPutAll: ' workers'.
        self queueLimit ifNotNil: [:limit | aStream nextPutAll: ', queue '; print: limit].
        self isByQueueLength ifTrue: [aStream nextPutAll: ', by queue length'].
        aStream
            nextPutAll: ': predicted '; nextPutAll: (rounded value: self expectedRate);
            nextPutAll: '/s with p95 '; nextPutAll: (rounded value: self predictedP95);
            nextPutAll: ' ms, observed '; nextPutAll: (rounded value: observedRate);
            nextPutAll: '/s with '; nextPutAll: (rounded value: observedP95); nextPutAll: ' ms'
    ]

    "Private"

    setFacts: aDictionary [ facts := aDictionary ]

    observe: laterFacts [
        observedRate := laterFacts at: 'rate'.
        observedP95 := laterFacts at: 'p95'
    ]
]

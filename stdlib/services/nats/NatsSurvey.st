Object subclass: NatsSurvey [
    "One model of all the VMs at a broker, for `spyglass model extract --nats`. Every connection answers
     two subjects. A program with several isolates has several connections, and one is enough."
    | broker inbox programs pieces |
    Current := nil.
    Kept := nil.

    "In the VM that asks"

    NatsSurvey class >> begin: url [
        "Answer how many programs have begun."
        ^[(Current := self new) beginAt: url] on: ServiceError , InvalidArgument , LibraryMissing do: [:error | error messageText]
    ]

    NatsSurvey class >> end [
        "Answer the number of their cores and then their models, each ended by a NUL."
        ^Current end
    ]

    beginAt: url [
        programs := Dictionary new.
        pieces := Dictionary new.
        broker := NatsBroker at: (NatsAddress from: url).
        broker connectUntil: nil.
        inbox := broker newInbox.
        broker subscribe: inbox , '.>' group: '' do: [:message | self take: message].
        broker publish: '' on: 'spyglass.survey.begin' replyTo: inbox headers: #().
        500 milliSeconds wait.
        ^programs size
    ]

    end [
        | hosts |
        programs do: [:each | broker publish: inbox on: (each at: 'end')].
        3000 timesRepeat: [(programs allSatisfy: [:each | each includesKey: 'isWhole']) ifFalse: [10 milliSeconds wait]].
        hosts := Dictionary new.
        programs do: [:each |
            (each includesKey: 'isWhole')
                ifTrue: [hosts at: (each at: 'host') put: (each at: 'cores')]
                ifFalse: [Log warning: 'The model lacks a VM on ' , (each at: 'host') , ', which has stopped answering']].
        ^String streamContents: [:out |
            out print: (hosts inject: 0 into: [:sum :each | sum + each]); nextPut: Character null.
            programs do: [:each |
                (each includesKey: 'isWhole') ifTrue: [out nextPutAll: (pieces at: (each at: 'end')) contents utf8Decoded]]]
    ]

    take: aMessage [
        | about end |
        aMessage subject = (inbox , '.begun') ifTrue: [
            about := aMessage json.
            ^programs at: (about at: 'host') -> (about at: 'pid') ifAbsentPut: [
                pieces at: (about at: 'end') put: (WriteStream on: ByteArray new).
                about]].
        end := aMessage replyTo.
        (pieces at: end) nextPutAll: aMessage bytes.
        aMessage bytes ifEmpty: [(programs detect: [:each | (each at: 'end') = end]) at: 'isWhole' put: true]
    ]

    "In the VMs that are asked"

    NatsSurvey class >> answerOn: aBroker [
        | end |
        end := aBroker newInbox.
        aBroker
            subscribe: 'spyglass.survey.begin' group: '' do: [:message | Current ifNil: [self beginFor: message on: aBroker end: end]];
            subscribe: end group: '' do: [:message |
                [self sendTo: message text on: aBroker end: end] spawnAt: Processor userSchedulingPriority named: 'nats survey']
    ]

    NatsSurvey class >> beginFor: aMessage on: aBroker end: end [
        "One that is never ended lasts until the next begins."
        Kept ifNotNil: [PerformanceModel dropSurvey: Kept].
        Kept := PerformanceModel startSurvey.
        aBroker
            publish: (Json print: {
                #host -> Smalltalk os hostName. #pid -> Smalltalk os processId. #cores -> Module coreCount. #end -> end} asDictionary)
            on: aMessage replyTo , '.begun'
    ]

    NatsSurvey class >> sendTo: asker on: aBroker end: end [
        | survey bytes |
        survey := Kept ifNil: [^self].
        Kept := nil.
        bytes := (ModelCalculation textOf: (self modelsOf: survey)) utf8Encoded.
        PerformanceModel dropSurvey: survey.
        (1 to: bytes size by: aBroker mostBytes) do: [:start |
            aBroker
                publish: (bytes copyFrom: start to: (start + aBroker mostBytes - 1 min: bytes size))
                on: asker , '.piece' replyTo: end headers: #()].
        aBroker publish: '' on: asker , '.piece' replyTo: end headers: #()
    ]

    NatsSurvey class >> modelsOf: survey [ <primitive: 'modelExtractEach'> ^self primitiveFailed ]
]

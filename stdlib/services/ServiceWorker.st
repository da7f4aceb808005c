Object subclass: ServiceWorker [
    "One process of a ServicePool. An error in a handler ends only that request. If the process is
     ended, the caller hears of it, and the supervisor starts another."
    | pool request |

    ServiceWorker class >> in: aPool [ ^self basicNew setPool: aPool ]

    setPool: aPool [ pool := aPool ]

    work [
        Processor activeProcess name: pool service name , ' worker'; priority: pool service priority.
        [[self takeRequest] whileTrue: [self serve]] ensure: [self finishWith: [:it | it abandon]]
    ]

    "Private"

    takeRequest [
        <atomic>
        request := pool take ifNil: [^false].
        self startClean.
        request begin.
        ^true
    ]

    startClean [
        "The last request may have been another user's."
        | process |
        process := Processor activeProcess.
        process hasLocals ifTrue: [process inheritAfreshFrom: pool supervisor process].
        [process mailboxSize > 0] whileTrue: [Process receive].
        process priority = pool service priority ifFalse: [process priority: pool service priority]
    ]

    serve [
        "An UnhandledError brings whatever else would end the process, such as a Halt."
        | answer |
        answer := [request perform] on: Error , UnhandledError do: [:error | ^self failWith: error].
        self finishWith: [:it | it succeedWith: answer]
    ]

    failWith: anError [
        | cause |
        cause := (anError isKindOf: UnhandledError) ifTrue: [anError exception].
        Debugger failed: (cause ifNil: [anError]).
        self finishWith: [:it | it failWith: (cause ifNil: [anError])]
    ]

    finishWith: aBlock [
        <atomic>
        | finished |
        finished := request ifNil: [^self].
        request := nil.
        pool noteAnswer.
        aBlock value: finished
    ]
]

Object subclass: RemoteAnswer [
    "The way back to a Promise that waits in another isolate. It can be passed on to a third."
    | home peerId ticket |

    RemoteAnswer class >> ticket: anInteger in: peerId [ ^self basicNew setTicket: anInteger in: peerId ]

    setTicket: anInteger in: anId [
        home := Smalltalk isolateId.
        peerId := anId.
        ticket := anInteger
    ]

    "As for a Promise"

    resolveWith: anObject [
        <hidden>
        self peer post: [self promise resolveWith: anObject]
    ]

    rejectWith: reason [ self peer post: [:copy | [self promise rejectWith: copy]] with: reason ]

    rejectWith: reason noting: aRejection [
        self peer post: [:copy | [self promise rejectWith: copy noting: nil]] with: reason
    ]

    "Working it out"

    settleBy: aBlock [
        <hidden>
        [self resolveWith: aBlock value] on: Error do: [:error | self failWith: error]
    ]

    work: aBlock at: priority [
        (Process for: [self settleBy: aBlock] priority: priority)
            name: 'promise from isolate ' , home printString;
            beSliced;
            addExitWatcher: self;
            resume
    ]

    noteExit: anExit [ anExit isNormal ifFalse: [self rejectWith: anExit reason noting: nil] ]

    "Private"

    failWith: anError [
        <hidden>
        | report |
        report := anError stackReportHeaded: (Rejection headingFor: anError).
        self peer
            post: [:copy | [self promise rejectWith: copy noting: (Rejection by: copy report: report)]]
            with: anError
    ]

    peer [ ^IsolatePost current peerAt: home ]

    promise [ ^(IsolatePost current peerAt: peerId) takePromise: ticket ]
]

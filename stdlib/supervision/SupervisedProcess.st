Process subclass: SupervisedProcess [
    "One run of a supervised child. The supervisors that it starts are nested in it: it lives as
     long as they do, and stops them before it ends, which frees their children's names."
    | child nested blockDone |

    SupervisedProcess class >> forChild: aChild priority: priority [
        ^self new setChild: aChild priority: priority
    ]

    child [ ^child ]

    adopt: aSupervisorProcess [
        nested := ((nested ifNil: [#()]) select: #isAlive) copyWith: aSupervisorProcess.
        aSupervisorProcess link
    ]

    resumeAndAwaitBlock [
        blockDone := Promise new.
        self addExitWatcher: blockDone; resume.
        blockDone waitUntilSettledOr: nil
    ]

    stopWithin: aDelay [
        "Ask, then kill, and at last leave it behind. Nested supervisors have limits of their own."
        (self end: #shutdown within: aDelay) ifTrue: [^self].
        self stopNested.
        (self end: #kill within: aDelay) ifTrue: [^self].
        Smalltalk writeError:
            (self reportHeaded: self printString , ' did not stop, and is left behind').
        self unregister; priority: Processor lowestPriority
    ]

    "Private"

    setChild: aChild priority: priority [
        <hidden>
        child := aChild.
        self prepare: [self live] priority: priority; beSliced
    ]

    live [
        <hidden>
        [child run.
         blockDone ifNotNil: [blockDone resolveWith: nil].
         nested ifNotNil: [self outliveNested]] ensure: [self stopNested]
    ]

    outliveNested [
        "A failure that arrived as a message has had no effect, and now nothing will read it."
        self trapExits: false.
        nested do: [:each |
            each join.
            each exitReason == #normal ifFalse: [self exit: each exitReason]]
    ]

    stopNested [ nested ifNotNil: [nested reverseDo: [:each | each send: #stop; join]] ]

    end: reason within: aDelay [
        "It stays below the supervisor, whose timeout must work even if a cleanup spins."
        <atomic>
        self exit: reason; priority: (self priority min: Processor activePriority - 1).
        ^self joinWithin: aDelay
    ]
]

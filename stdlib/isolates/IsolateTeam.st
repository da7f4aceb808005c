Object subclass: IsolateTeam [
    "New isolates that each evaluate one block, for Isolate class>>onEachCore:. Each ends once the
     block has, and nothing else there has anything to wait for."
    | isolates promises |

    IsolateTeam class >> of: count [ ^self basicNew setIsolates: ((1 to: count) collect: [:each | Isolate start]) ]

    setIsolates: anArray [ isolates := anArray ]

    run: aBlock [
        <hidden>
        | drain |
        drain := [isolates do: [:each | each beginStop]; do: [:each | each join]].
        Smalltalk onShutdown: drain.
        [self begin: aBlock. promises do: [:each | each waitUntilSettledOr: nil]]
            ifCurtailed: [isolates do: [:each | each beginStop]].
        Smalltalk removeShutdownAction: drain.
        isolates do: [:each | each peer post: [IsolatePost current endWhenIdle]].
        ^promises collect: [:each | (each isRejected and: [Smalltalk isShuttingDown]) ifFalse: [each value]]
    ]

    "Private"

    begin: aBlock [
        <hidden>
        (aBlock isBlock and: [aBlock numArgs <= 1]) ifFalse: [
            InvalidArgument signal: 'Expected a block that may take a number, not ' , aBlock briefDescription].
        promises := isolates withIndexCollect: [:each :number | (each promise: [aBlock cull: number]) noteAsked].
        promises with: isolates do: [:promise :isolate |
            promise whenRejected: [:reason | self noteFailure: reason in: isolate]]
    ]

    noteFailure: reason in: anIsolate [
        "The sender hears of it only when all have ended, which a server never does."
        1 second wait.
        (Smalltalk isShuttingDown or: [promises noneSatisfy: [:each | each isPending]])
            ifFalse: [Log error: anIsolate printString , ' has failed, and the others go on: ' , reason printString]
    ]
]

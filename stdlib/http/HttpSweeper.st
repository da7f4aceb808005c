Object subclass: HttpSweeper [
    "Looks over one server's connections for handlers that have lost their client or run out of
     time. A timer for each request would slow the many that end at once, and this costs them nothing.
     Its process lasts only while there are connections."
    | listener priority process seen |

    HttpSweeper class >> for: aListener at: priority [ ^self basicNew setListener: aListener priority: priority ]

    setListener: aListener priority: anInteger [
        listener := aListener.
        priority := anInteger
    ]

    ensureRunning [
        process ifNil: [process := [self run] spawnAt: priority named: 'http sweeper']
    ]

    stop [ process ifNotNil: [process exit: #shutdown] ]

    "Private"

    run [
        seen := IdentityDictionary new.
        [[listener limits sweepInterval wait. self sweep. self isNeeded] whileTrue]
            ifCurtailed: [process := nil]
    ]

    isNeeded [
        <atomic>
        listener connectionCount = 0 ifTrue: [process := seen := nil].
        ^process notNil
    ]

    sweep [
        "An exchange counts as having begun when it is first seen, so none is ended early."
        | before |
        before := seen.
        seen := IdentityDictionary new.
        listener eachConnectionDo: [:connection |
            connection exchange ifNotNil: [:exchange |
                (seen at: exchange put: (before at: exchange ifAbsent: [HttpHandlerWatch of: exchange on: connection]))
                    check]]
    ]
]

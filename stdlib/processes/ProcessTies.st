Object subclass: ProcessTies [
    "Who must hear of one process's end, and whose end it is to hear of. Few processes have any, so
     they are kept apart. Only atomic methods of Process use this."
    | links watchers watched trapsExits registeredName |

    initialize [ trapsExits := false ]

    links [ ^links ifNil: [links := IdentitySet new] ]

    watchers [ ^watchers ifNil: [watchers := IdentitySet new] ]

    watched [ ^watched ifNil: [watched := IdentitySet new] ]

    trapsExits [ ^trapsExits ]

    trapsExits: aBoolean [ trapsExits := aBoolean ]

    registeredName [ ^registeredName ]

    registeredName: aSymbol [ registeredName := aSymbol ]

    announce: anExit [
        <hidden>
        watched ifNotNil: [watched asArray do: [:each | each removeExitWatcher: anExit process]].
        watchers ifNotNil: [watchers asArray do: [:each | each noteExit: anExit]].
        links ifNotNil: [
            links asArray do: [:each |
                Probe signal: each reason: anExit reason.
                each forgetLink: anExit process; takeExit: anExit]]
    ]
]

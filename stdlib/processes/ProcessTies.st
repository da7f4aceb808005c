Object subclass: ProcessTies [
    "Who must hear of one process's end, and whose end it is to hear of. Few processes have any, so
     they are kept apart. Only atomic methods of Process use this."
    | links watchers watched trapsExits registeredName |

    initialize [ trapsExits := false ]

    links [ ^links ifNil: [links := IdentitySet new] ]

    watchers [ ^watchers ifNil: [watchers := IdentitySet new] ]

    watched [ ^watched ifNil: [watched := IdentitySet new] ]

    addLink: aProcess [ links := self add: aProcess to: links ]

    addWatcher: anObject [ watchers := self add: anObject to: watchers ]

    addWatched: aProcess [ watched := self add: aProcess to: watched ]

    trapsExits [ ^trapsExits ]

    trapsExits: aBoolean [ trapsExits := aBoolean ]

    registeredName [ ^registeredName ]

    registeredName: aSymbol [ registeredName := aSymbol ]

    announce: anExit [
        <hidden>
        watched ifNotNil: [
            (watched := PendingTies of: watched) do: [:each | each removeExitWatcher: anExit process]].
        watchers ifNotNil: [(watchers := PendingTies of: watchers) do: [:each | each noteExit: anExit]].
        links ifNotNil: [
            (links := PendingTies of: links) do: [:each |
                Probe signal: each reason: anExit reason.
                each forgetLink: anExit process; takeExit: anExit]]
    ]

    "Private"

    add: anObject to: aSetOrNil [
        | set |
        set := aSetOrNil ifNil: [IdentitySet new].
        set add: anObject.
        ^set size = 1000 ifTrue: [ShardedTable inPlaceOf: set] ifFalse: [set]
    ]
]

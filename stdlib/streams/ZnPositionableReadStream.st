StreamWrapper subclass: ZnPositionableReadStream [
    "Lets a parser backtrack over a stream that only goes forward, by remembering its latest
     elements in a ring. The position counts the elements read through this stream."
    | ring ringSize fetched position |

    initialize [
        fetched := position := 0.
        self sizeBuffer: 65536
    ]

    bufferSize [ ^ringSize ]

    sizeBuffer: size [
        fetched > 0 ifTrue: [ ^self error: 'Size the buffer before the first read' ].
        ringSize := size max: 1
    ]

    "Reading"

    atEnd [ ^position = fetched and: [ stream atEnd ] ]

    peek [
        self atEnd ifTrue: [ ^nil ].
        position = fetched ifTrue: [ self fetch ].
        ^ring at: position \\ ringSize + 1
    ]

    next [
        | element |
        element := self peek.
        position < fetched ifTrue: [ position := position + 1 ].
        ^element
    ]

    contents [ ^self upToEnd ]

    "Positioning"

    position [ ^position ]

    position: anInteger [
        | oldest |
        oldest := fetched - ringSize max: 0.
        (anInteger between: oldest and: fetched) ifFalse: [
            ^SubscriptOutOfBounds
                signalFor: anInteger lowerBound: oldest upperBound: fetched in: self ].
        position := anInteger
    ]

    skip: count [
        count < 0 ifTrue: [ self position: position + count ] ifFalse: [ super skip: count ]
    ]

    back [ ^self skip: -1; peek ]

    "Private"

    fetch [
        ring ifNil: [ ring := self collectionSpecies new: ringSize ].
        ring at: fetched \\ ringSize + 1 put: stream next.
        fetched := fetched + 1
    ]
]

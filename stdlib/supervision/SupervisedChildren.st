Object subclass: SupervisedChildren [
    "The children of one supervisor, by name and in order. Any process may look at them."
    | byKey lastPosition |

    initialize [
        byKey := Dictionary new.
        lastPosition := 0
    ]

    add: aChild [
        <atomic>
        <hidden>
        self named: aChild name ifPresent: [:other |
            ^InvalidArgument signal:
                'The supervisor has a child named ' , other name printString , ' already'].
        aChild position: (lastPosition := lastPosition + 1).
        byKey at: aChild key put: aChild
    ]

    remove: aChild [
        <atomic>
        byKey removeKey: aChild key ifAbsent: [nil]
    ]

    named: name [
        <hidden>
        self named: name ifPresent: [:child | ^child].
        ^NotFound signal: 'The supervisor has no child named ' , name briefDescription
    ]

    named: name ifPresent: aBlock [
        name isString ifTrue: [(self at: name asSymbol) ifNotNil: aBlock]
    ]

    runningAs: aProcess ifNone: aBlock [
        | child |
        child := (aProcess isKindOf: SupervisedProcess) ifTrue: [self at: aProcess child key].
        ^(child notNil and: [child process == aProcess]) ifTrue: [child] ifFalse: [aBlock value]
    ]

    inOrder [ ^[byKey values] valueUnpreemptively sort: [:a :b | a position <= b position] ]

    processes [
        ^(self inOrder collect: [:each | each process])
            select: [:each | each notNil and: [each isAlive]]
    ]

    postCopy [ byKey := byKey collect: [:each | each copy] ]

    "Private"

    at: key [
        <atomic>
        ^byKey at: key ifAbsent: [nil]
    ]
]

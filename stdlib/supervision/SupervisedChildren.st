Object subclass: SupervisedChildren [
    "The children of one supervisor, by name and in order. Any process may look at them."
    | byKey lastPosition changeCount |

    initialize [
        byKey := Dictionary new.
        lastPosition := changeCount := 0
    ]

    add: aChild [
        <atomic>
        <hidden>
        self named: aChild name ifPresent: [:other |
            ^InvalidArgument signal:
                'The supervisor has a child named ' , other name printString , ' already'].
        changeCount := changeCount + 1.
        aChild position: (lastPosition := lastPosition + 1).
        (byKey := ShardedTable inPlaceOf: byKey) at: aChild key put: aChild
    ]

    remove: aChild [
        <atomic>
        changeCount := changeCount + 1.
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

    inOrder [
        | all |
        all := OrderedCollection new.
        ShardedTable copiesOf: byKey do: [:each | all add: each].
        ^all asArray sort: [:a :b | a position <= b position]
    ]

    processes [
        ^(self inOrder collect: [:each | each process])
            select: [:each | each notNil and: [each isAlive]]
    ]

    postCopy [
        | all |
        all := self inOrder.
        byKey := Dictionary new.
        all do: [:each | (byKey := ShardedTable inPlaceOf: byKey) at: each key put: each copy]
    ]

    hasSameAs: original [
        "Answer whether nobody has added to it or removed from it since this was copied."
        ^self changeCount = original changeCount
    ]

    "Private"

    changeCount [ ^changeCount ]

    at: key [
        <atomic>
        ^byKey at: key ifAbsent: [nil]
    ]
]

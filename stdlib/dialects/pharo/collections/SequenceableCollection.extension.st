SequenceableCollection extend [
    truncatedToSize: count [ ^self first: (count min: self size) ]
    bind: aBlock [ ^aBlock valueWithArguments: self asArray ]

    indexOf: anObject ifAbsent: aBlock using: test [ ^self indexOf: anObject startingAt: 1 ifAbsent: aBlock using: test ]

    indexOf: anObject startingAt: start ifAbsent: aBlock using: test [
        start to: self size do: [:index | (test value: (self at: index) value: anObject) ifTrue: [^index]].
        ^aBlock value
    ]

    ifCutOn: isCut doWithCutAndUncuts: aBlock finally: restBlock [
        "aBlock is given each element that cuts, and those since the last that did."
        | uncut |
        uncut := OrderedCollection new.
        self do: [:each |
            (isCut value: each) ifTrue: [aBlock value: each value: uncut. uncut := OrderedCollection new] ifFalse: [uncut add: each]].
        restBlock value: uncut
    ]

    permutationsWithRepetitionsOfSize: count [
        ^(1 to: count) inject: #(#()) into: [:starts :place | starts flatCollect: [:start | self asArray collect: [:each | start copyWith: each]]]
    ]

    permutationsWithRepetitionsDo: aBlock [ (self permutationsWithRepetitionsOfSize: self size) do: aBlock ]

    running: aBlock of: count [
        "(#(1 2 4) running: #sum of: 2) >>> #(3 6)"
        (count between: 1 and: self size) ifFalse: [^SubscriptOutOfBounds signalFor: count lowerBound: 1 upperBound: self size in: self].
        ^(1 to: self size - count + 1) collect: [:start | aBlock value: (self copyFrom: start to: start + count - 1)] as: self species
    ]

    runningAverage: count [ ^self running: #average of: count ]
    runningMax: count [ ^self running: #max of: count ]
    runningMin: count [ ^self running: #min of: count ]
]

Collection extend [
    "Visiting"

    do: aBlock [ ^self subclassResponsibility ]
    do: aBlock without: anObject [ self reject: [:each | anObject = each] thenDo: aBlock ]
    associationsDo: aBlock [ self do: aBlock ]
    do: aBlock displayingProgress: label [ self do: aBlock ]
    doWithIndex: aBlock [ self withIndexDo: aBlock ]

    withIndexDo: aBlock [
        | index |
        index := 0.
        self do: [:each | aBlock value: each value: (index := index + 1)]
    ]

    do: aBlock separatedBy: separatorBlock [
        | started |
        started := false.
        self do: [:each |
            started ifTrue: [separatorBlock value] ifFalse: [started := true].
            aBlock value: each]
    ]

    "Searching"

    anySatisfy: aBlock [
        self do: [:each | (aBlock value: each) ifTrue: [^true]].
        ^false
    ]

    allSatisfy: aBlock [
        self do: [:each | (aBlock value: each) ifFalse: [^false]].
        ^true
    ]

    noneSatisfy: aBlock [ ^(self anySatisfy: aBlock) not ]
    detect: aBlock [ ^self detect: aBlock ifNone: [self errorNotFound: aBlock] ]
    detect: aBlock ifFound: foundBlock [ ^self detect: aBlock ifFound: foundBlock ifNone: [self] ]

    detect: aBlock ifNone: noneBlock [
        self do: [:each | (aBlock value: each) ifTrue: [^each]].
        ^noneBlock value
    ]

    detect: aBlock ifFound: foundBlock ifNone: noneBlock [
        ^foundBlock cull: (self detect: aBlock ifNone: [^noneBlock value])
    ]

    detectMax: aBlock [
        "Answer the first element with the greatest value, or nil if there is none.

         (#(2 -5 5) detectMax: [:each | each abs]) >>> -5"
        ^self detectBest: aBlock by: [:value :best | value > best]
    ]

    detectMin: aBlock [ ^self detectBest: aBlock by: [:value :best | value < best] ]

    detectBest: aBlock by: betterBlock [
        | winner best |
        self do: [:each | | value |
            value := aBlock value: each.
            (best == nil or: [betterBlock value: value value: best])
                ifTrue: [winner := each. best := value]].
        ^winner
    ]

    count: aBlock [
        | count |
        count := 0.
        self do: [:each | (aBlock value: each) ifTrue: [count := count + 1]].
        ^count
    ]

    "Folding"

    inject: initial into: aBlock [
        | result |
        result := initial.
        self do: [:each | result := aBlock value: result value: each].
        ^result
    ]

    fold: aBlock [ ^self reduce: aBlock ]
    reduce: aBlock [ ^self asArray reduceLeft: aBlock ]

    "Mapping and filtering"

    collect: aBlock [ ^self collect: aBlock into: self species new ]
    collect: aBlock as: aClass [ ^aClass newFrom: (self asArray collect: aBlock) ]
    collectWithIndex: aBlock [ ^self withIndexCollect: aBlock ]

    collect: aBlock into: aCollection [
        ^aCollection fillFrom: self with: aBlock
    ]

    fillFrom: aCollection with: aBlock [
        aCollection do: [:each | self add: (aBlock value: each)]
    ]

    withIndexCollect: aBlock [
        | index |
        index := 0.
        ^self collect: [:each | aBlock value: each value: (index := index + 1)]
    ]

    select: aBlock [
        | selection |
        selection := self copyEmpty.
        self do: [:each | (aBlock value: each) ifTrue: [selection add: each]].
        ^selection
    ]

    reject: aBlock [ ^self select: [:each | (aBlock value: each) == false] ]

    collect: mapBlock thenDo: aBlock [ self do: [:each | aBlock value: (mapBlock value: each)] ]
    collect: mapBlock thenSelect: testBlock [ ^(self collect: mapBlock) select: testBlock ]
    collect: mapBlock thenReject: testBlock [ ^(self collect: mapBlock) reject: testBlock ]
    select: testBlock thenCollect: mapBlock [ ^(self select: testBlock) collect: mapBlock ]
    reject: testBlock thenCollect: mapBlock [ ^(self reject: testBlock) collect: mapBlock ]

    select: testBlock thenDo: aBlock [
        self do: [:each | (testBlock value: each) ifTrue: [aBlock value: each]]
    ]

    reject: testBlock thenDo: aBlock [
        self do: [:each | (testBlock value: each) ifFalse: [aBlock value: each]]
    ]

    "Flattening"

    flatCollect: aBlock [
        "(#(1 2) flatCollect: [:each | {each. each}]) >>> #(1 1 2 2)"
        ^self flatCollect: aBlock as: self species
    ]

    flatCollect: aBlock as: aClass [
        | all |
        all := OrderedCollection new.
        self do: [:each | all addAll: (aBlock value: each)].
        ^aClass withAll: all
    ]

    flatCollectAsSet: aBlock [ ^self flatCollect: aBlock as: Set ]
    gather: aBlock [ ^self flatCollect: aBlock ]
    concatenation [ ^self flatCollect: [:each | each] as: Array ]

    flattened [
        "Answer the leaves of nested collections. A string is a leaf.

         #(1 #(2 #('three'))) flattened >>> #(1 2 'three')"
        ^Array streamContents: [:stream | self do: [:each | each flattenOn: stream]]
    ]

    flattenOn: aStream [
        self isString ifTrue: [^super flattenOn: aStream].
        self do: [:each | each flattenOn: aStream]
    ]

    "Grouping"

    groupedBy: aBlock [
        "Answer the elements for each value of aBlock, in the order in which the values came up.

         ((#(1 2 3) groupedBy: [:each | each odd]) at: true) >>> #(1 3)"
        | groups |
        groups := OrderedDictionary new.
        self do: [:each |
            (groups at: (aBlock value: each) ifAbsentPut: [OrderedCollection new]) add: each].
        groups associationsDo: [:group | group value: (self groupOf: group value)].
        ^groups
    ]

    groupedBy: aBlock having: testBlock [ ^(self groupedBy: aBlock) select: testBlock ]
    groupOf: elements [ ^self species withAll: elements ]
]

Dictionary subclass: OrderedDictionary [
    "A dictionary that enumerates in the order in which its keys were first added.

     Once many keys have been removed from the middle, `positions` keeps the order, in which a
     removal then leaves nil, though never at either end.

     {#b -> 1. #a -> 2} asOrderedDictionary keys >>> #(b a)"
    | orderedAssociations positions searches |

    initialize: capacity [ self emptyFor: capacity ]

    "Positions"

    orderedKeys [ ^self keys ]
    keyAtIndex: index [ ^self keyAtIndex: index ifAbsent: [(self order at: index) key] ]
    indexOfKey: key [ ^self indexOfKey: key ifAbsent: [0] ]

    keyAtIndex: index ifAbsent: aBlock [
        ^((positions ifNil: [orderedAssociations]) at: index ifAbsent: [^aBlock value]) key
    ]

    indexOfKey: key ifAbsent: aBlock [
        ^(positions ifNil: [orderedAssociations])
            identityIndexOf: (self associationAt: key ifAbsent: [^aBlock value])
    ]

    "Enumerating"

    associations [ ^(positions == nil ifTrue: [orderedAssociations] ifFalse: [self order]) asArray ]
    associationsDo: aBlock [ self associations do: aBlock ]
    valuesDo: aBlock [ self associationsDo: [:each | aBlock value: each value] ]
    anyOne [ ^orderedAssociations anyOne value ]

    keysAndValuesDo: aBlock [
        self associationsDo: [:each | aBlock value: each key value: each value]
    ]

    "Comparing, copying and printing"

    isOrderedDictionary [ ^true ]
    asDictionary [ ^Dictionary newFrom: self ]

    dictionaryClass [ ^Dictionary ]

    dictionary [
        "Answer a copy that has forgotten the order."
        ^self dictionaryClass newFrom: self
    ]

    postCopy [
        | originals |
        originals := self withoutHoles.
        self emptyFor: array size.
        originals do: [:each | self atNewIndex: (self scanFor: each key) put: each copy]
    ]

    deepCopy [
        "The table and the order must come to share their associations again."
        ^super deepCopy postCopy
    ]

    printElementsOn: aStream [ self order printElementsOn: aStream ]

    "Keeping the order"

    atNewIndex: index put: anAssociation [
        (positions ifNil: [orderedAssociations]) addLast: anAssociation.
        super atNewIndex: index put: anAssociation
    ]

    vacate: index [
        positions == nil
            ifTrue: [self removeFromOrder: (array at: index)]
            ifFalse: [self leaveHoleFor: (array at: index)].
        super vacate: index
    ]

    removeFromOrder: anAssociation [
        "Finding all the positions costs about as much as sixteen long searches."
        | position |
        orderedAssociations last == anAssociation ifTrue: [^orderedAssociations removeLast].
        position := orderedAssociations identityIndexOf: anAssociation.
        orderedAssociations removeAt: position.
        (position > 32 and: [(searches := (searches ifNil: [0]) + 1) > 16])
            ifTrue: [positions := OrderWithHoles on: orderedAssociations]
    ]

    leaveHoleFor: anAssociation [
        positions remove: anAssociation.
        positions size * 4 < orderedAssociations size ifTrue: [self order]
    ]

    order [
        "Answer the associations, and keep them with the holes closed."
        | closed |
        closed := self withoutHoles.
        (positions == nil or: [self isReadOnlyObject]) ifFalse: [
            orderedAssociations := closed.
            positions := searches := nil].
        ^closed
    ]

    withoutHoles [
        positions == nil ifTrue: [^orderedAssociations].
        ^orderedAssociations reject: [:each | each == nil]
    ]

    emptyFor: capacity [
        super initialize: capacity.
        orderedAssociations := OrderedCollection new: capacity.
        positions := searches := nil
    ]

    removeAll [ self emptyFor: 0 ]
]

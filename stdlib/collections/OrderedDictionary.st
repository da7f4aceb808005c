Dictionary subclass: OrderedDictionary [
    "A dictionary that enumerates in the order in which its keys were first added.

     {#b -> 1. #a -> 2} asOrderedDictionary keys >>> #(b a)"
    | orderedAssociations |

    initialize: capacity [
        super initialize: capacity.
        orderedAssociations := OrderedCollection new: capacity
    ]

    "Positions"

    orderedKeys [ ^self keys ]
    keyAtIndex: index [ ^(orderedAssociations at: index) key ]
    indexOfKey: key [ ^self indexOfKey: key ifAbsent: [0] ]

    keyAtIndex: index ifAbsent: aBlock [
        ^(orderedAssociations at: index ifAbsent: [^aBlock value]) key
    ]

    indexOfKey: key ifAbsent: aBlock [
        ^orderedAssociations identityIndexOf: (self associationAt: key ifAbsent: [^aBlock value])
    ]

    "Enumerating"

    associations [ ^orderedAssociations asArray ]
    associationsDo: aBlock [ self associations do: aBlock ]
    valuesDo: aBlock [ self associationsDo: [:each | aBlock value: each value] ]
    anyOne [ ^orderedAssociations anyOne value ]

    keysAndValuesDo: aBlock [
        self associationsDo: [:each | aBlock value: each key value: each value]
    ]

    "Comparing, copying and printing"

    isOrderedDictionary [ ^true ]
    = other [ ^super = other and: [self keys = other keys] ]
    asDictionary [ ^Dictionary newFrom: self ]

    dictionaryClass [ ^Dictionary ]

    dictionary [
        "Answer a copy that has forgotten the order."
        ^self dictionaryClass newFrom: self
    ]

    postCopy [
        | originals |
        originals := orderedAssociations.
        self initialize: array size.
        originals do: [:each | self add: each copy]
    ]

    deepCopy [
        "The table and the order must come to share their associations again."
        ^super deepCopy postCopy
    ]

    printElementsOn: aStream [ orderedAssociations printElementsOn: aStream ]

    "Keeping the order"

    atNewIndex: index put: anAssociation [
        orderedAssociations addLast: anAssociation.
        super atNewIndex: index put: anAssociation
    ]

    vacate: index [
        "Dropping the oldest or the newest key takes constant time."
        | association position |
        association := array at: index.
        position := orderedAssociations last == association
            ifTrue: [orderedAssociations size]
            ifFalse: [orderedAssociations identityIndexOf: association].
        orderedAssociations removeAt: position.
        super vacate: index
    ]
]

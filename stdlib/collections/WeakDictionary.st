Dictionary subclass: WeakDictionary [
    "A dictionary whose associations can expire at any time. One that has is ignored, and stays in
     the table until the next rebuild, so the collector never changes a table that is in use."

    associationClass [ ^self subclassResponsibility ]

    size [ ^self count: [:each | true] ]
    isEmpty [ ^self noneSatisfy: [:each | true] ]
    finalizeValues [ self rehash ]
    hasEntriesThatExpire [ ^true ]
    rebuildSmallTo: capacity [ "It would keep the entries that have expired." ]
    valuesDo: aBlock [ self keysAndValuesDo: [:key :value | aBlock value: value] ]

    associationsDo: aBlock [
        super associationsDo: [:each | each isExpired ifFalse: [aBlock value: each]]
    ]

    keysAndValuesDo: aBlock [
        "Expiry is tested after the key and value are safely in hand."
        super associationsDo: [:each | | key value |
            key := each key.
            value := each value.
            each isExpired ifFalse: [aBlock value: key value: value]]
    ]

    associations [
        | all |
        all := OrderedCollection new.
        self keysAndValuesDo: [:key :value | all addLast: key -> value].
        ^all asArray
    ]

    atNewIndex: index put: entry [
        super atNewIndex: index put: (self associationClass key: entry key value: entry value)
    ]

    postCopy [
        | survivors |
        survivors := self associations.
        self initialize: array size.
        survivors do: [:each | self add: each]
    ]
]

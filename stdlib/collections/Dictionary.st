HashedCollection subclass: Dictionary [
    "Values found by keys that are compared with =. Its elements, for do: and collect:, are the
     values. It holds Associations, and changing the value of one changes the dictionary.

     (Dictionary new at: #a put: 1; at: #a) >>> 1"

    Dictionary class >> withAll: aCollection [
        ^(self new: aCollection size) addAll: aCollection; yourself
    ]

    Dictionary class >> newFromPairs: keysAndValues [
        "((Dictionary newFromPairs: #(a 1 b 2)) at: #b) >>> 2"
        | result |
        keysAndValues size odd ifTrue: [
            ^self error: 'The last key, ' , keysAndValues last briefDescription , ', has no value'].
        result := self new: keysAndValues size // 2.
        keysAndValues pairsDo: [:key :value | result at: key put: value].
        ^result
    ]

    Dictionary class >> newFromKeys: keys andValues: values [
        | result |
        result := self new: keys size.
        keys with: values do: [:key :value | result at: key put: value].
        ^result
    ]

    "Looking up"

    at: key [
        <primitive: 'tableAt'>
        | slots index association |
        [slots := array. index := self scanFor: key. slots == array] whileFalse.
        (association := slots at: index) == nil ifFalse: [^association value].
        ^self atMissingKey: key
    ]

    atMissingKey: key [
        "A subclass may supply defaults in at:ifAbsent:."
        ^self at: key ifAbsent: [self errorKeyNotFound: key]
    ]

    at: key ifAbsent: aBlock [
        | association |
        (association := self entryAt: key) == nil ifTrue: [^aBlock value].
        ^association value
    ]

    at: key ifPresent: aBlock [ ^self at: key ifPresent: aBlock ifAbsent: [nil] ]

    at: key ifPresent: presentBlock ifAbsent: absentBlock [
        | association |
        (association := self entryAt: key) == nil ifTrue: [^absentBlock value].
        ^presentBlock cull: association value
    ]

    at: outerKey at: innerKey [ ^(self at: outerKey) at: innerKey ]

    at: outerKey at: innerKey ifAbsent: aBlock [
        ^(self at: outerKey ifAbsent: [^aBlock value]) at: innerKey ifAbsent: aBlock
    ]

    associationAt: key [ ^self associationAt: key ifAbsent: [self errorKeyNotFound: key] ]
    associationAt: key ifAbsent: aBlock [ ^(self entryAt: key) ifNil: [aBlock value] ]
    associationAt: key ifPresent: aBlock [ ^self associationAt: key ifPresent: aBlock ifAbsent: [] ]

    associationAt: key ifPresent: presentBlock ifAbsent: absentBlock [
        ^presentBlock cull: (self associationAt: key ifAbsent: [^absentBlock value])
    ]

    keyAtValue: anObject [
        ^self keyAtValue: anObject ifAbsent: [self errorValueNotFound: anObject]
    ]

    keyAtValue: anObject ifAbsent: aBlock [
        self keysAndValuesDo: [:key :value | anObject = value ifTrue: [^key]].
        ^aBlock value
    ]

    keyAtIdentityValue: anObject [
        ^self keyAtIdentityValue: anObject ifAbsent: [self errorValueNotFound: anObject]
    ]

    keyAtIdentityValue: anObject ifAbsent: aBlock [
        self keysAndValuesDo: [:key :value | anObject == value ifTrue: [^key]].
        ^aBlock value
    ]

    bindingOf: key [ ^self associationAt: key ifAbsent: [nil] ]
    keyForIdentity: anObject [ ^self keyAtIdentityValue: anObject ifAbsent: [nil] ]

    "Testing"

    isDictionary [ ^true ]

    includesKey: key [
        <primitive: 'tableIncludesKey'>
        | slots index |
        [slots := array. index := self scanFor: key. slots == array] whileFalse.
        ^(slots at: index) ~~ nil
    ]

    forManySearches [ ^RepeatedSearch in: self ]
    includesIdentity: anObject [ ^self identityIncludes: anObject ]

    includesAssociation: anAssociation [
        ^(self at: anAssociation key ifAbsent: [^false]) = anAssociation value
    ]

    = other [
        ^self == other or: [self species == other species and: [self hasEqualAssociations: other]]
    ]

    hasEqualAssociations: other [
        self size = other size ifFalse: [^false].
        self associationsDo: [:each | (other includesAssociation: each) ifFalse: [^false]].
        ^true
    ]

    hash [ ^self keys inject: super hash into: [:hash :key | hash + key hash \\ 68719476731] ]

    keyedHashOfContents [
        ^(self associations inject: 0 into: [:sum :each |
            sum + (each key keyedHash mixedWithHash: each value keyedHash)]) basicKeyedHash
    ]

    "Adding"

    at: key put: anObject [
        | index association |
        index := self scanFor: key.
        (association := array at: index) == nil
            ifTrue: [self atNewIndex: index put: (self new: Association key: key value: anObject)]
            ifFalse: [association value: anObject].
        ^anObject
    ]

    new: entryClass key: key value: anObject [
        <primitive: 'tableNewEntry'>
        ^entryClass basicNew key: key value: anObject
    ]

    at: key ifAbsentPut: aBlock [
        | association |
        (association := self entryAt: key) == nil ifFalse: [^association value].
        self class == Dictionary ifTrue: [^self at: key put: aBlock value].
        "A subclass may supply defaults in at:ifAbsent:."
        ^self at: key ifAbsent: [self at: key put: aBlock value]
    ]

    at: key ifPresent: presentBlock ifAbsentPut: absentBlock [
        ^self at: key ifPresent: presentBlock ifAbsent: [self at: key put: absentBlock value]
    ]

    at: key update: aBlock [ ^self at: key put: (aBlock value: (self at: key)) ]

    at: key update: aBlock initial: initial [
        "The initial value, or block, is stored as it is when the key is new."
        ^self at: key put: (self at: key ifPresent: aBlock ifAbsent: initial)
    ]

    at: outerKey at: innerKey put: anObject [
        ^(self at: outerKey ifAbsentPut: [self copyEmpty]) at: innerKey put: anObject
    ]

    at: outerKey at: innerKey ifAbsentPut: aBlock [
        ^(self at: outerKey ifAbsentPut: [self copyEmpty]) at: innerKey ifAbsentPut: aBlock
    ]

    add: anAssociation [
        | index present |
        index := self scanFor: anAssociation key.
        (present := array at: index) == nil
            ifTrue: [self atNewIndex: index put: anAssociation]
            ifFalse: [present value: anAssociation value].
        ^anAssociation
    ]

    addAll: aCollection [
        "Take a dictionary, a collection of Associations, or a sequence with its indices as keys."
        (aCollection isDictionary or: [aCollection anySatisfy: [:each | each isAssociation not]])
            ifTrue: [aCollection keysAndValuesDo: [:key :value | self at: key put: value]]
            ifFalse: [aCollection do: [:each | self at: each key put: each value]].
        ^aCollection
    ]

    "Removing"

    removeKey: key [ ^self removeKey: key ifAbsent: [self errorKeyNotFound: key] ]
    removeKeys: keys [ keys do: [:key | self removeKey: key ifAbsent: []] ]

    removeKey: key ifAbsent: aBlock [
        | index association |
        index := self scanFor: key.
        (association := array at: index) == nil ifTrue: [^aBlock value].
        self vacate: index.
        ^association value
    ]

    keysAndValuesRemove: aBlock [
        self associations do: [:each |
            (aBlock value: each key value: each value) ifTrue: [self removeKey: each key]]
    ]

    removeAllSuchThat: aBlock [ self keysAndValuesRemove: [:key :value | aBlock value: value] ]

    remove: anObject ifAbsent: aBlock [ ^self shouldNotImplement ]

    "Enumerating"

    associationsDo: aBlock [
        | slots each |
        vacatedSlots == nil ifFalse: [
            self filledSlotsIfSparse ifNotNil: [:filled | ^filled do: aBlock]].
        slots := array.
        1 to: slots size do: [:index |
            (each := slots at: index) == nil ifFalse: [aBlock value: each]]
    ]

    keysAndValuesDo: aBlock [
        | slots each |
        vacatedSlots == nil ifFalse: [
            self filledSlotsIfSparse ifNotNil: [:filled |
                ^filled do: [:entry | aBlock value: entry key value: entry value]]].
        slots := array.
        1 to: slots size do: [:index |
            (each := slots at: index) == nil ifFalse: [aBlock value: each key value: each value]]
    ]

    valuesDo: aBlock [
        | slots each |
        vacatedSlots == nil ifFalse: [
            self filledSlotsIfSparse ifNotNil: [:filled |
                ^filled do: [:entry | aBlock value: entry value]]].
        slots := array.
        1 to: slots size do: [:index |
            (each := slots at: index) == nil ifFalse: [aBlock value: each value]]
    ]

    do: aBlock [ self valuesDo: aBlock ]
    bindingsDo: aBlock [ self associationsDo: aBlock ]
    keysDo: aBlock [ self keysAndValuesDo: [:key :value | aBlock value: key] ]
    keys [ ^self associations replace: [:each | each key] ]
    values [ ^self associations replace: [:each | each value] ]
    asArray [ ^self values ]

    associations [
        | all |
        all := OrderedCollection new: self size.
        self associationsDo: [:each | all addLast: each].
        ^all asArray
    ]

    keysSortedSafely [
        "Keys that may not be comparable are ordered by their class, and then by how they print."
        | keys |
        keys := self keys.
        ((keys allSatisfy: [:each | each isNumber]) or: [keys allSatisfy: [:each | each isString]])
            ifTrue: [^keys sort].
        ^keys sort: [:each | each class name] ascending , #printString ascending
    ]

    collect: aBlock [
        | result |
        result := self copyEmpty.
        self keysAndValuesDo: [:key :value | result at: key put: (aBlock value: value)].
        ^result
    ]

    select: aBlock [ ^self associationsSelect: [:each | aBlock value: each value] ]

    associationsSelect: aBlock [
        | result |
        result := self copyEmpty.
        self associationsDo: [:each |
            (aBlock value: each) ifTrue: [result at: each key put: each value]].
        ^result
    ]

    collect: aBlock as: aClass [
        (aClass includesBehavior: Dictionary) ifFalse: [^super collect: aBlock as: aClass].
        ^aClass newFrom: (self collect: aBlock)
    ]

    fillFrom: aCollection with: aBlock [
        aCollection keysAndValuesDo: [:key :value | self at: key put: (aBlock value: value)]
    ]

    flatCollect: aBlock [ ^self flatCollect: aBlock as: OrderedCollection ]
    groupOf: values [ ^values ]

    intersection: other [ ^self associationsSelect: [:each | other includesAssociation: each] ]

    difference: other [
        "Leave out the associations of a dictionary, or the values in any other collection."
        other isDictionary ifFalse: [^self copyWithoutAll: other].
        ^self associationsSelect: [:each | (other includesAssociation: each) not]
    ]

    "Copying and converting"

    postCopy [
        super postCopy.
        array replace: [:each | each copy]
    ]

    asDictionary [ ^self ]

    "Printing"

    printElementsOn: aStream [
        "A large one is not sorted, since an error message may want only its start."
        aStream nextPut: $(.
        (self size > 100 ifTrue: [self keys] ifFalse: [self keysSortedSafely]) do: [:key |
            aStream print: key; nextPutAll: '->'; print: (self at: key); space].
        aStream nextPut: $)
    ]

    storeAdditionsOn: aStream [ self associations storeAdditionsOn: aStream ]

    "Errors"

    errorKeyNotFound: key [ ^KeyNotFound signalFor: key in: self ]
    errorValueNotFound: anObject [ ^ValueNotFound signalFor: anObject in: self ]

    "Probing"

    entryAt: key [
        "Answer the association for key, or nil. Another process may rebuild me during the search."
        <primitive: 'tableEntryAt'>
        | slots index |
        [slots := array. index := self scanFor: key. slots == array] whileFalse.
        ^slots at: index
    ]

    scanFor: key [
        <primitive: 'tableScanForEqualKey'>
        | hash slots index association |
        hash := key hash.
        slots := array.
        index := hash \\ slots size + 1.
        (association := slots at: index) == nil
            ifTrue: [vacatedSlots == nil ifTrue: [^index]]
            ifFalse: [association key = key ifTrue: [^index]].
        ^self scanOnFor: key hash: hash
    ]

    entry: association matches: key [ ^association key = key ]
    keyOfEntry: association [ ^association key ]
]

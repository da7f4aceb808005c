HashedCollection subclass: Set [
    "An unordered collection with no two equal elements. As nil marks a free slot, a flag says
     whether nil itself is an element.

     #(1 2 1 nil) asSet size >>> 3"
    | holdsNil |

    Set class >> withAll: aCollection [
        ^(self new: aCollection size) addAll: aCollection; yourself
    ]

    initialize: capacity [
        super initialize: capacity.
        holdsNil := false
    ]

    "Testing"

    size [ ^holdsNil ifTrue: [tally + 1] ifFalse: [tally] ]
    isEmpty [ ^tally = 0 and: [holdsNil not] ]
    isSet [ ^true ]

    includes: anObject [
        <primitive: 'tableIncludesElement'>
        | slots index |
        anObject == nil ifTrue: [^holdsNil].
        [slots := array. index := self scanFor: anObject. slots == array] whileFalse.
        ^(slots at: index) ~~ nil
    ]

    occurrencesOf: anObject [ ^(self includes: anObject) ifTrue: [1] ifFalse: [0] ]

    like: anObject [
        | slots index |
        anObject == nil ifTrue: [^nil].
        [slots := array. index := self scanFor: anObject. slots == array] whileFalse.
        ^slots at: index
    ]

    like: anObject ifAbsent: aBlock [
        "Answer the element that equals anObject."
        ^(self includes: anObject) ifTrue: [self like: anObject] ifFalse: [aBlock value]
    ]

    = other [
        self == other ifTrue: [^true].
        ^self species == other species and: [self size = other size and: [other includesAll: self]]
    ]

    "Adding and removing"

    add: anObject [
        | index |
        anObject == nil ifTrue: [holdsNil := true. ^nil].
        index := self scanFor: anObject.
        (array at: index) == nil ifTrue: [self atNewIndex: index put: anObject].
        ^anObject
    ]

    remove: anObject ifAbsent: aBlock [
        | index |
        anObject == nil ifTrue: [
            ^holdsNil ifTrue: [holdsNil := false. nil] ifFalse: [aBlock value]].
        index := self scanFor: anObject.
        (array at: index) == nil ifTrue: [^aBlock value].
        self vacate: index.
        ^anObject
    ]

    "Enumerating"

    do: aBlock [
        | slots each |
        holdsNil ifTrue: [aBlock value: nil].
        vacatedSlots == nil ifFalse: [
            self filledSlotsIfSparse ifNotNil: [:filled | ^filled do: aBlock]].
        slots := array.
        1 to: slots size do: [:index |
            (each := slots at: index) == nil ifFalse: [aBlock value: each]]
    ]

    collect: aBlock [ ^self collect: aBlock into: (self species new: self size) ]
    difference: aCollection [ ^self copy removeAllFoundIn: aCollection; yourself ]
    copyWithout: anObject [ ^self copy remove: anObject ifAbsent: []; yourself ]
    asSet [ ^self ]

    intersection: aCollection [
        | others |
        others := aCollection forManySearches.
        ^self select: [:each | others includes: each]
    ]

    "Probing"

    scanFor: anObject [
        <primitive: 'tableScanForEqualElement'>
        | hash slots index element |
        hash := anObject hash.
        slots := array.
        index := hash \\ slots size + 1.
        (element := slots at: index) == nil
            ifTrue: [vacatedSlots == nil ifTrue: [^index]]
            ifFalse: [element = anObject ifTrue: [^index]].
        ^self scanOnFor: anObject hash: hash
    ]

    entry: element matches: anObject [ ^element = anObject ]
    keyOfEntry: element [ ^element ]
]

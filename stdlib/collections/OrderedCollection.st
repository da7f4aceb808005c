SequenceableCollection subclass: OrderedCollection [
    "A sequence that grows and shrinks at either end in amortised constant time. The elements lie
     in `array` from `firstIndex` to `lastIndex`, and its other slots are nil.

     (OrderedCollection new add: 2; addFirst: 1; yourself) asArray >>> #(1 2)"
    | array firstIndex lastIndex |

    OrderedCollection class >> arrayType [ ^Array ]
    OrderedCollection class >> new [ ^self new: 10 ]

    OrderedCollection class >> new: capacity [
        ^self basicNew setCollection: (self arrayType new: capacity); initialize; yourself
    ]

    OrderedCollection class >> ofSize: size [ ^(self new: size) useAllSlots ]
    OrderedCollection class >> new: size withAll: value [ ^(self ofSize: size) atAllPut: value ]

    OrderedCollection class >> withAll: aCollection [
        ^(self new: aCollection size) addAll: aCollection; yourself
    ]

    setCollection: anArray [
        array := anArray.
        firstIndex := 1.
        lastIndex := 0
    ]

    setContents: anArray [ self setCollection: anArray; useAllSlots ]
    useAllSlots [ lastIndex := array size ]
    species [ ^self class ]

    "Accessing"

    size [ ^lastIndex - firstIndex + 1 ]
    capacity [ ^array size ]
    isEmpty [ ^lastIndex < firstIndex ]
    notEmpty [ ^lastIndex >= firstIndex ]
    isNotEmpty [ ^lastIndex >= firstIndex ]

    at: index [
        | slot |
        slot := index + firstIndex - 1.
        (index < 1 or: [slot > lastIndex]) ifTrue: [^self errorSubscriptBounds: index].
        ^array at: slot
    ]

    at: index put: anObject [
        | slot |
        slot := index + firstIndex - 1.
        (index < 1 or: [slot > lastIndex]) ifTrue: [^self errorSubscriptBounds: index].
        ^array at: slot put: anObject
    ]

    at: index ifAbsentPut: aBlock [
        "Grow with nils as far as index. A nil counts as absent."
        [self size < index] whileTrue: [self addLast: nil].
        ^(self at: index) ifNil: [self at: index put: aBlock value]
    ]

    indexOf: anObject startingAt: start [
        firstIndex + (start max: 1) - 1 to: lastIndex do: [:slot |
            (array at: slot) = anObject ifTrue: [^slot - firstIndex + 1]].
        ^0
    ]

    "Adding"

    add: anObject [ ^self addLast: anObject ]
    addAll: aCollection [ ^self addAllLast: aCollection ]

    addLast: anObject [
        lastIndex = array size ifTrue: [self makeRoomAtLast].
        ^array at: (lastIndex := lastIndex + 1) put: anObject
    ]

    addFirst: anObject [
        firstIndex = 1 ifTrue: [self makeRoomAtFirst].
        ^array at: (firstIndex := firstIndex - 1) put: anObject
    ]

    addAllLast: aCollection [
        (aCollection == self ifTrue: [self asArray] ifFalse: [aCollection])
            do: [:each | self addLast: each].
        ^aCollection
    ]

    addAllFirst: aCollection [
        aCollection asArray reverseDo: [:each | self addFirst: each].
        ^aCollection
    ]

    addAllFirstUnlessAlreadyPresent: aCollection [
        aCollection asArray reverseDo: [:each |
            (self includes: each) ifFalse: [self addFirst: each]].
        ^aCollection
    ]

    add: anObject after: old [ ^self add: anObject afterIndex: (self indexOfPresent: old) ]
    add: anObject before: old [ ^self add: anObject beforeIndex: (self indexOfPresent: old) ]
    add: anObject afterIndex: index [ ^self add: anObject beforeIndex: index + 1 ]

    add: anObject beforeIndex: index [
        (index between: 1 and: self size + 1) ifFalse: [^self errorSubscriptBounds: index].
        ^self insert: anObject before: firstIndex + index - 1
    ]

    insert: anObject before: slot [
        "The slot is an index into the array. The shorter side moves."
        | offset gap |
        offset := slot - firstIndex.
        offset * 2 < self size
            ifTrue: [
                firstIndex = 1 ifTrue: [self makeRoomAtFirst].
                firstIndex := firstIndex - 1.
                gap := firstIndex + offset.
                array replaceFrom: firstIndex to: gap - 1 with: array startingAt: firstIndex + 1]
            ifFalse: [
                lastIndex = array size ifTrue: [self makeRoomAtLast].
                lastIndex := lastIndex + 1.
                gap := firstIndex + offset.
                array replaceFrom: gap + 1 to: lastIndex with: array startingAt: gap].
        ^array at: gap put: anObject
    ]

    "Removing"

    removeFirst [
        | element |
        lastIndex < firstIndex ifTrue: [^self errorEmptyCollection].
        element := array at: firstIndex.
        array at: firstIndex put: nil.
        firstIndex := firstIndex + 1.
        ^element
    ]

    removeLast [
        | element |
        lastIndex < firstIndex ifTrue: [^self errorEmptyCollection].
        element := array at: lastIndex.
        array at: lastIndex put: nil.
        lastIndex := lastIndex - 1.
        ^element
    ]

    removeFirst: count [
        count > self size ifTrue: [^self errorEmptyCollection].
        ^(Array new: count) fillByIndex: [:index | self removeFirst]
    ]

    removeLast: count [
        count > self size ifTrue: [^self errorEmptyCollection].
        ^((Array new: count) fillByIndex: [:index | self removeLast]) reverseInPlace
    ]

    remove: anObject ifAbsent: aBlock [
        | index |
        index := self indexOf: anObject.
        ^index = 0 ifTrue: [aBlock value] ifFalse: [self removeAt: index]
    ]

    removeAt: index [
        | element |
        element := self at: index.
        self removeIndex: firstIndex + index - 1.
        ^element
    ]

    removeIndex: slot [
        slot - firstIndex < (lastIndex - slot)
            ifTrue: [
                array replaceFrom: firstIndex + 1 to: slot with: array startingAt: firstIndex.
                array at: firstIndex put: nil.
                firstIndex := firstIndex + 1]
            ifFalse: [
                array replaceFrom: slot to: lastIndex - 1 with: array startingAt: slot + 1.
                array at: lastIndex put: nil.
                lastIndex := lastIndex - 1]
    ]

    removeAllSuchThat: aBlock [
        | kept |
        kept := self asArray reject: aBlock.
        self setContents: (array class withAll: kept)
    ]

    removesInBulk: aCollection [
        ^lastIndex - firstIndex > 32
            and: [BulkRemoval suits: aCollection from: self like: OrderedCollection]
    ]

    removeAtIndices: indices [
        "The indices ascend. Only the elements before the last of them move."
        | gap |
        gap := 0.
        indices size to: 1 by: -1 do: [:each | | start stop |
            start := firstIndex + (indices at: each - 1 ifAbsent: [0]).
            stop := firstIndex + (indices at: each) - 2.
            gap := gap + 1.
            array replaceFrom: start + gap to: stop + gap with: array startingAt: start].
        gap timesRepeat: [array at: firstIndex put: nil. firstIndex := firstIndex + 1]
    ]

    removeAll [ self setCollection: (array class new: 10) ]
    reset [
        "As removeAll, but it keeps its room."
        self setCollection: (array class new: array size)
    ]

    "Enumerating"

    do: aBlock [ firstIndex to: lastIndex do: [:slot | aBlock value: (array at: slot)] ]
    reverseDo: aBlock [ lastIndex to: firstIndex by: -1 do: [:i | aBlock value: (array at: i)] ]

    collect: aBlock [
        | result offset |
        self class == OrderedCollection ifFalse: [^self collectByAdding: aBlock].
        result := Array new: self size.
        offset := firstIndex - 1.
        1 to: result size do: [:i | result at: i put: (aBlock value: (array at: i + offset))].
        ^(self newOfSize: 0) setContents: result
    ]

    collectByAdding: aBlock [
        "A subclass may refuse or count elements in its addLast:."
        | result |
        result := self newOfSize: 0.
        self do: [:each | result addLast: (aBlock value: each)].
        ^result
    ]

    select: aBlock [
        | selection each |
        selection := self copyEmpty.
        firstIndex to: lastIndex do: [:slot |
            each := array at: slot.
            (aBlock value: each) ifTrue: [selection addLast: each]].
        ^selection
    ]

    inject: initial into: aBlock [
        | result |
        result := initial.
        firstIndex to: lastIndex do: [:slot |
            result := aBlock value: result value: (array at: slot)].
        ^result
    ]

    detect: aBlock ifNone: noneBlock [
        | each |
        firstIndex to: lastIndex do: [:slot |
            each := array at: slot.
            (aBlock value: each) ifTrue: [^each]].
        ^noneBlock value
    ]

    anySatisfy: aBlock [
        firstIndex to: lastIndex do: [:slot | (aBlock value: (array at: slot)) ifTrue: [^true]].
        ^false
    ]

    "Copying and converting"

    postCopy [ array := array copy ]
    copyEmpty [ ^self species new ]
    , aCollection [ ^self copy addAll: aCollection; yourself ]
    copyWith: anObject [ ^self copy add: anObject; yourself ]

    copyFrom: start to: stop [
        stop < start ifTrue: [^self copyEmpty].
        start < 1 ifTrue: [^self errorSubscriptBounds: start].
        stop > self size ifTrue: [^self errorSubscriptBounds: stop].
        ^self copyEmpty
            setContents: (array copyFrom: firstIndex + start - 1 to: firstIndex + stop - 1)
    ]

    asArray [
        ^(Array new: self size) replaceFrom: 1 to: self size with: array startingAt: firstIndex
    ]

    asOrderedCollection [
        ^self class == OrderedCollection ifTrue: [self] ifFalse: [super asOrderedCollection]
    ]

    sort: aBlock [
        self size > 1 ifTrue: [array mergeSortFrom: firstIndex to: lastIndex by: aBlock]
    ]

    "Private"

    indexOfPresent: anObject [ ^self indexOf: anObject ifAbsent: [self errorNotFound: anObject] ]

    collector [ ^array ]
    compact [ self moveLeaving: 0 and: 0 ]

    find: anObject [
        "Answer an index into the array, for insert:before: or removeIndex:."
        ^(self indexOfPresent: anObject) + firstIndex - 1
    ]

    makeRoomAtLast [
        "The other end keeps some of its room, or adding at each end in turn would copy each time."
        self moveLeaving: (firstIndex - 1 min: self size // 2) and: self size + 8
    ]

    makeRoomAtFirst [
        self moveLeaving: self size + 8 and: (array size - lastIndex min: self size // 2)
    ]

    moveLeaving: roomBefore and: roomAfter [
        | stop |
        stop := roomBefore + self size.
        array := (array class new: stop + roomAfter)
            replaceFrom: roomBefore + 1 to: stop with: array startingAt: firstIndex.
        firstIndex := roomBefore + 1.
        lastIndex := stop
    ]
]

Collection subclass: Heap [
    "A priority queue. Adding, and removing the first element, take logarithmic time. Only the first
     element is sure to be in its sorted place, and do: goes in the order of the array.

     (Heap withAll: #(5 2 8)) removeFirst >>> 2"
    | array tally sortBlock indexUpdateBlock |

    Heap class >> new [ ^self new: 10 ]
    Heap class >> new: capacity [ ^self basicNew setCapacity: capacity; initialize; yourself ]
    Heap class >> withAll: aCollection [ ^self withAll: aCollection sortBlock: nil ]
    Heap class >> sortBlock: aBlock [ ^self new sortBlock: aBlock ]

    Heap class >> withAll: aCollection sortBlock: aBlock [
        ^self new setContents: (Array withAll: aCollection); sortBlock: aBlock; yourself
    ]

    setContents: anArray [
        array := anArray.
        tally := anArray size
    ]

    setCapacity: capacity [
        array := Array new: capacity.
        tally := 0
    ]

    "Accessing"

    size [ ^tally ]
    isEmpty [ ^tally = 0 ]
    isHeap [ ^true ]
    forManySearches [ ^RepeatedSearch in: self ]
    first [ ^self at: 1 ]
    sortBlock [ ^sortBlock ]

    sortBlock: aBlock [
        | oldBlock oldArray |
        oldBlock := sortBlock.
        oldArray := array copy.
        sortBlock := aBlock.
        [self reSort] ifCurtailed: [sortBlock := oldBlock. array := oldArray]
    ]

    indexUpdateBlock: aBlock [
        "The block is told each element that moves, and its new index."
        indexUpdateBlock := aBlock
    ]

    at: index [
        (index >= 1 and: [index <= tally]) ifFalse: [^self errorSubscriptBounds: index].
        ^array at: index
    ]

    sorts: a before: b [ ^sortBlock == nil ifTrue: [a <= b] ifFalse: [sortBlock value: a value: b] ]

    = other [
        "Blocks cannot be compared, so compare the orders in which they put my elements."
        (self species == other species and: [self asBag = other asBag]) ifFalse: [^false].
        ^sortBlock == other sortBlock
            or: [(self sorted: sortBlock) = (self sorted: other sortBlock)]
    ]

    storeCreationOn: aStream [
        sortBlock ifNil: [^super storeCreationOn: aStream].
        aStream nextPutAll: 'sortBlock: '; store: sortBlock
    ]

    "Adding and removing"

    add: anObject [
        "Find the place before moving anything, so that a comparison that fails changes nothing."
        | place index |
        place := index := tally + 1.
        [place > 1 and: [self sorts: anObject before: (array at: place // 2)]]
            whileTrue: [place := place // 2].
        tally = array size ifTrue: [array := array grownBy: tally + 4].
        tally := index.
        [index > place] whileTrue: [
            self place: (array at: index // 2) at: index.
            index := index // 2].
        self place: anObject at: place.
        ^anObject
    ]

    removeFirst [ ^tally = 0 ifTrue: [self errorEmptyCollection] ifFalse: [self removeAt: 1] ]
    removeFirstOrNil [ ^tally = 0 ifFalse: [self removeAt: 1] ]
    removeAll [ self setCapacity: 10 ]

    removeAt: index [
        | removed |
        removed := self at: index.
        array at: index put: (array at: tally); at: tally put: nil.
        tally := tally - 1.
        index <= tally ifTrue: [self upHeap: (self sinkToLeaf: index)].
        ^removed
    ]

    remove: anObject ifAbsent: aBlock [
        1 to: tally do: [:index | (array at: index) = anObject ifTrue: [^self removeAt: index]].
        ^aBlock value
    ]

    removesInBulk: aCollection [
        "It restores the order of the whole heap, which pays only for a fair share of it."
        ^(BulkRemoval suits: aCollection from: self like: Heap)
            and: [aCollection size squared > tally]
    ]

    removeAtIndices: indices [
        | unwanted index |
        unwanted := indices asSet.
        index := 0.
        self removeAllSuchThat: [:each | unwanted includes: (index := index + 1)]
    ]

    removeAllSuchThat: aBlock [
        | kept |
        kept := self asArray reject: aBlock.
        kept size = tally ifTrue: [^self].
        self setContents: kept.
        kept withIndexDo: [:each :index | self place: each at: index].
        self reSort
    ]

    "Enumerating and copying"

    do: aBlock [ 1 to: tally do: [:index | aBlock value: (array at: index)] ]
    collect: aBlock [ ^self asArray collect: aBlock ]
    copyEmpty [ ^self species sortBlock: sortBlock ]
    groupOf: elements [ ^self species withAll: elements sortBlock: sortBlock ]
    flatCollect: aBlock [ ^self flatCollect: aBlock as: Array ]
    postCopy [ array := array copy ]

    "Restoring the order"

    reSort [ tally // 2 to: 1 by: -1 do: [:index | self downHeap: index] ]

    fullySort [
        "A sorted array is a heap too."
        (self asArray sort: sortBlock) withIndexDo: [:each :index | self place: each at: index]
    ]

    upHeap: start [
        | element index parent |
        element := array at: (index := start).
        [index > 1 and: [self sorts: element before: (parent := array at: index // 2)]] whileTrue: [
            self place: parent at: index.
            index := index // 2].
        self place: element at: index
    ]

    downHeap: start [
        | element index child |
        element := array at: (index := start).
        [(child := self firstChildOf: index) = 0
            or: [self sorts: element before: (array at: child)]] whileFalse: [
                self place: (array at: child) at: index.
                index := child].
        self place: element at: index
    ]

    sinkToLeaf: start [
        "What replaces a removed element was a leaf, and most likely belongs low. So it goes all the
         way down without being compared. Answer where it ends up."
        | element index child |
        element := array at: (index := start).
        [(child := self firstChildOf: index) = 0] whileFalse: [
            self place: (array at: child) at: index.
            index := child].
        array at: index put: element.
        ^index
    ]

    firstChildOf: index [
        "Answer the index of the child that sorts first, or 0 for a leaf."
        | left |
        (left := index * 2) >= tally ifTrue: [^left = tally ifTrue: [left] ifFalse: [0]].
        ^(self sorts: (array at: left + 1) before: (array at: left))
            ifTrue: [left + 1]
            ifFalse: [left]
    ]

    place: element at: index [
        array at: index put: element.
        indexUpdateBlock ifNotNil: [indexUpdateBlock value: element value: index]
    ]
]

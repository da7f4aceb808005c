Collection subclass: HashedCollection [
    "An open-addressed hash table: `array` holds `tally` entries, and nil elsewhere.

     A key's first slot is its hash modulo a prime, so small integers enumerate in order and
     neighbours share cache lines. After a collision the search strides by a second, well mixed
     hash, so no pattern of keys builds long runs. A removal leaves nil and a mark in
     `vacatedSlots`, which tells a search to go on. `slotsLeft` counts down to the next rebuild.
     Primitives do the same search for small integers, characters, strings and objects that keep
     the = and hash of Object, and by identity.

     A table that removals have left with long gaps is enumerated through `filledSlots`, which is
     made when it is first needed, and lasts until the next rebuild."
    | tally array vacatedSlots slotsLeft filledSlots |

    HashedCollection class [ | probesLinearly | ]

    HashedCollection class >> new [ ^self basicNew initialize: 0; initialize; yourself ]

    HashedCollection class >> new: count [
        ^self basicNew initialize: (self sizeFor: count); initialize; yourself
    ]

    HashedCollection class >> sizeFor: count [ ^count + 1 * 5 // 3 ]

    HashedCollection class >> primeAtLeast: size [
        ^self primes
            detect: [:each | each >= size]
            ifNone: [self error: 'A hash table cannot have ' , size printString , ' slots']
    ]

    HashedCollection class >> primes [
        ^#(11 17 23 31 43 59 79 107 137 173 223 283 359 457 587 751 953 1213 1543 1973 2521 3203
           4073 5179 6577 8353 10613 13487 17137 21767 27647 35111 44617 56663 71963 91393 116089
           147449 187273 237851 302111 383681 487283 618857 785951 998161 1267681 1609969 2044661
           2596729 3297857 4188281 5319121 6755291 8579251 10895653 13837487 17573617 22318493
           28344497 35997527 45716861 58060421 73736743 93645691 118930027 151041139 191822261
           243614279 309390187 392925541 499015481 633749663 804862087 1022174851 1298162077
           1648665841 2093805653 2659133179 3377099137 4288915903 5446923197)
    ]

    HashedCollection class >> probesLinearly [
        "A subclass written for Pharo may have a scanFor: of its own that stops at the first nil."
        ^probesLinearly ifNil: [ | searcher |
            searcher := self whichClassIncludesSelector: #scanFor:.
            probesLinearly := (searcher includesSelector: #entry:matches:) not]
    ]

    initialize: wanted [
        "Only in a table of prime size does every stride reach every slot."
        | capacity |
        capacity := wanted <= 11 ifTrue: [11] ifFalse: [self class primeAtLeast: wanted].
        array := Array new: capacity.
        tally := 0.
        vacatedSlots := filledSlots := nil.
        slotsLeft := capacity * 3 // 5
    ]

    size [ ^tally ]
    isEmpty [ ^tally = 0 ]
    capacity [ ^array size ]
    array [ ^array ]
    removeAll [ self initialize: 0 ]
    rehash [ self growTo: array size ]
    compact [ self growTo: (self class sizeFor: self size) ]
    copyEmpty [ ^self species new ]
    union: aCollection [ ^self copy addAll: aCollection; yourself ]

    postCopy [
        array := array copy.
        filledSlots := nil
    ]

    copy [
        "A subclass's postCopy may copy the array itself, and know nothing of the marks."
        ^self shallowCopy copyVacatedSlots postCopy
    ]

    copyVacatedSlots [
        vacatedSlots := vacatedSlots copy.
        filledSlots := nil
    ]

    deepCopy [
        "A copied key may have a hash of its own."
        ^super deepCopy rehash
    ]

    isHealthy [
        "Answer false if a key has changed its hash since it was added; rehash repairs that."
        array withIndexDo: [:entry :index |
            (entry == nil or: [(self scanFor: (self keyOfEntry: entry)) = index])
                ifFalse: [^false]].
        ^true
    ]

    "What a subclass defines"

    scanFor: key [
        "Answer the index of the entry for key, or else of the nil where it belongs."
        ^self subclassResponsibility
    ]

    entry: entry matches: key [ ^self subclassResponsibility ]
    keyOfEntry: entry [ ^self subclassResponsibility ]

    "Probing"

    findElementOrNil: key [ ^self scanFor: key ]

    scanFor: key hash: hash [
        | index entry |
        index := hash \\ array size + 1.
        entry := array at: index.
        (entry ~~ nil and: [self entry: entry matches: key]) ifTrue: [^index].
        ^self scanFor: key hash: hash after: index
    ]

    scanFor: key hash: hash after: firstIndex [
        "Go on from a first slot that does not hold key."
        | capacity stride index entry free |
        capacity := array size.
        stride := self strideFor: hash capacity: capacity.
        index := firstIndex.
        entry := array at: index.
        [entry == nil ifTrue: [
            free == nil ifTrue: [free := index].
            (vacatedSlots == nil or: [(vacatedSlots at: index) = 0]) ifTrue: [^free]].
        (index := index + stride) > capacity ifTrue: [index := index - capacity].
        entry := array at: index.
        entry ~~ nil and: [self entry: entry matches: key]] whileFalse.
        ^index
    ]

    strideFor: hash capacity: capacity [
        <primitive: 'tableStride'>
        hash isInteger ifFalse: [^self error: 'A hash must be an integer, not ' , hash printString].
        ^self strideFor: hash \\ 68719476731 capacity: capacity
    ]

    "Skipping gaps"

    filledSlotsIfSparse [
        "Answer my FilledSlots if I am mostly empty, or my first entries are gone, and else nil."
        | slots |
        (slots := array) size < 128 ifTrue: [^nil].
        tally * 32 < slots size ifFalse: [
            1 to: 64 do: [:index | (slots at: index) == nil ifFalse: [^nil]]].
        (filledSlots isNil and: [self isReadOnlyObject not]) ifTrue: [self newFilledSlots survey].
        ^filledSlots ifNotNil: [:each | each isComplete ifTrue: [each]]
    ]

    newFilledSlots [
        <atomic>
        ^filledSlots := FilledSlots on: array
    ]

    "Filling and vacating slots"

    atNewIndex: index put: entry [
        array at: index put: entry.
        tally := tally + 1.
        vacatedSlots == nil ifFalse: [
            filledSlots == nil ifFalse: [filledSlots filled: index].
            (vacatedSlots at: index) = 0 ifFalse: [^self]].
        (slotsLeft := slotsLeft - 1) < 0 ifTrue: [self grow]
    ]

    vacate: index [
        array at: index put: nil.
        tally := tally - 1.
        vacatedSlots ifNil: [
            self class probesLinearly ifTrue: [^self fixCollisionsFrom: index].
            vacatedSlots := ByteArray new: array size].
        vacatedSlots at: index put: 1.
        filledSlots == nil ifFalse: [filledSlots emptied: index]
    ]

    fixCollisionsFrom: hole [
        "Place again each entry that a linear search would no longer reach."
        | index entry |
        self class probesLinearly ifFalse: [^self rehash].
        slotsLeft := slotsLeft + 1.
        index := hole.
        [(entry := array at: (index := index \\ array size + 1)) == nil] whileFalse: [
            array at: index put: nil.
            array at: (self scanFor: (self keyOfEntry: entry)) put: entry]
    ]

    fullCheck [
        "For a subclass that has filled a slot and counted it by itself."
        filledSlots := nil.
        (slotsLeft := slotsLeft - 1) < 0 ifTrue: [self grow]
    ]

    grow [ self growTo: self size * 4 ]

    growTo: capacity [
        | old |
        old := array.
        array := Array new: (self class primeAtLeast: capacity).
        vacatedSlots := filledSlots := nil.
        tally := self refillFrom: old.
        slotsLeft := array size * 3 // 5 - tally
    ]

    refillFrom: old [
        "Answer how many slots are filled. Keys that have come to be equal share one."
        <primitive: 'tableRefill'>
        | count entry index |
        count := 0.
        1 to: old size do: [:oldIndex |
            (entry := old at: oldIndex) == nil ifFalse: [
                index := self scanFor: (self keyOfEntry: entry).
                (array at: index) == nil ifTrue: [count := count + 1].
                array at: index put: entry]].
        ^count
    ]
]

Collection subclass: HashedCollection [
    "An open-addressed hash table: `array` holds `tally` entries, and nil elsewhere.

     A key's first slot is its hash modulo a prime, so small integers enumerate in order and
     neighbours share cache lines. After a collision the search strides by a second, well mixed
     hash, so no pattern of keys builds long runs. A removal leaves nil and a mark in
     `vacatedSlots`, which tells a search to go on. `slotsLeft` counts down to the next rebuild.
     Primitives do the same search for small integers, characters, strings and objects that keep
     the = and hash of Object, and by identity.

     A search that goes on for too long takes its strides from the keyedHash of its key. So keys
     that were chosen to collide cost a constant factor, and only their order differs between runs.

     A large table marks every slot that it fills, with the hash of the key if the VM knows it.
     Searching and growing then need not fetch the entries.

     `slotObserver` hears of each slot that is filled or vacated. It is nil, or the TableRebuild
     that is under way, or the FilledSlots of a table that removals have left with long gaps."
    | tally array vacatedSlots slotsLeft slotObserver |

    HashedCollection class [ | probesLinearly | ]

    HashedCollection class >> new [ ^self basicNew initialize: 0; initialize; yourself ]

    HashedCollection class >> new: count [
        ^self basicNew initialize: (self sizeFor: count); initialize; yourself
    ]

    HashedCollection class >> sizeFor: count [ ^count + 1 * 5 // 3 ]

    HashedCollection class >> primeAtLeast: size [
        | primes |
        primes := self primes.
        1 to: primes size do: [:index | (primes at: index) >= size ifTrue: [^primes at: index]].
        ^self error: 'A hash table cannot have ' , size printString , ' slots'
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
        ^probesLinearly ifNil: [ | searcher method |
            searcher := self whichClassIncludesSelector: #scanFor:.
            method := searcher >> #scanFor:.
            probesLinearly := (searcher includesSelector: #entry:matches:) not and: [
                (method sendsSelector: #scanFor:)
                    ifTrue: [searcher superclass probesLinearly]
                    ifFalse: [(method sendsSelector: #scanFor:hash:) not]]]
    ]

    initialize: wanted [
        "Only in a table of prime size does every stride reach every slot."
        wanted > 11 ifTrue: [^self initializeTo: (self class primeAtLeast: wanted)].
        array := Array new: 11.
        tally := 0.
        vacatedSlots := slotObserver := nil.
        slotsLeft := 6
    ]

    initializeTo: capacity [ self array: (Array new: capacity) marks: (self marksFor: capacity) ]

    array: slots marks: marks [
        array := slots.
        vacatedSlots := marks.
        slotObserver := nil.
        tally := 0.
        slotsLeft := slots size * 3 // 5
    ]

    marksFor: capacity [
        "Keeping the hashes pays once a table has outgrown the processor's caches."
        ^(capacity >= 50000 and: [self class probesLinearly not]) ifTrue: [WordArray new: capacity]
    ]

    size [ ^tally ]
    isEmpty [ ^tally = 0 ]
    capacity [ ^array size ]
    array [ ^array ]
    removeAll [ self initialize: 0 ]
    rehash [ self rebuildTo: array size keepingHashes: false ]
    compact [ self rebuildTo: (self class sizeFor: self size) keepingHashes: false ]
    copyEmpty [ ^self species new ]
    union: aCollection [ ^self copy addAll: aCollection; yourself ]

    postCopy [
        array := array copy.
        slotObserver := nil
    ]

    copy [
        "A subclass's postCopy may copy the array itself, and know nothing of the marks."
        ^self shallowCopy copyVacatedSlots postCopy
    ]

    copyVacatedSlots [
        vacatedSlots := vacatedSlots copy.
        slotObserver := nil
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
        | slots index entry |
        slots := array.
        index := hash \\ slots size + 1.
        entry := slots at: index.
        (entry ~~ nil and: [self entry: entry matches: key]) ifTrue: [^index].
        ^self scanOnFor: key hash: hash
    ]

    scanOnFor: key hash: hash [
        "Go on from a first slot that does not hold key. The numbers are those of table_search.h."
        | slots capacity seed stride probes index entry free |
        slots := array.
        capacity := slots size.
        index := hash \\ capacity + 1.
        entry := slots at: index.
        stride := capacity < 32 ifTrue: [1] ifFalse: [self strideFor: hash capacity: capacity].
        probes := 1.
        [entry == nil ifTrue: [
            (vacatedSlots == nil or: [slots ~~ array]) ifTrue: [^index].
            (free == nil or: [(slots at: free) ~~ nil]) ifTrue: [free := index].
            (vacatedSlots at: index) = 0 ifTrue: [^free]].
        probes >= 8 ifTrue: [
            probes = 8 ifTrue: [seed := hash].
            probes = 56 ifTrue: [seed := self keyedHashOf: key hash: hash].
            probes < 128
                ifTrue: [stride := self strideFor: (seed bitXor: probes) capacity: capacity].
            probes > (capacity + 128)
                ifTrue: [^free ifNil: [self error: 'The hash table is full']]].
        probes := probes + 1.
        (index := index + stride) > capacity ifTrue: [index := index - capacity].
        entry := slots at: index.
        entry ~~ nil and: [self entry: entry matches: key]] whileFalse.
        ^index
    ]

    keyedHashOf: key hash: hash [
        "The contents of a key count only where = tells keys apart."
        ^(#(#entry:matches: #scanFor:) anySatisfy: [:each |
            {Dictionary. Set} includes: (self class whichClassIncludesSelector: each)])
            ifTrue: [key keyedHash]
            ifFalse: [hash basicKeyedHash]
    ]

    strideFor: hash capacity: capacity [
        <primitive: 'tableStride'>
        hash isInteger ifFalse: [^self error: 'A hash must be an integer, not ' , hash printString].
        ^self strideFor: hash \\ 68719476731 capacity: capacity
    ]

    "Skipping gaps"

    filledSlotsIfSparse [
        "Answer my FilledSlots if I am mostly empty, or my first entries are gone, and else nil."
        | slots filled |
        (slots := array) size < 128 ifTrue: [^nil].
        tally * 32 < slots size ifFalse: [
            1 to: 64 do: [:index | (slots at: index) == nil ifFalse: [^nil]]].
        (slotObserver isNil and: [self isReadOnlyObject not])
            ifTrue: [(self observeWith: (filled := FilledSlots on: slots)) ifTrue: [filled survey]].
        filled := slotObserver.
        ^(filled notNil and: [filled isRebuild not and: [filled isComplete]]) ifTrue: [filled]
    ]

    observeWith: anObserver [
        "Answer false if it was made for an array that I have since left, or would displace
         another without being a rebuild."
        <atomic>
        anObserver slots == array ifFalse: [^false].
        (slotObserver == nil or: [anObserver isRebuild]) ifFalse: [^false].
        slotObserver := anObserver.
        anObserver isRebuild ifTrue: [slotsLeft := -1].
        ^true
    ]

    "Filling and vacating slots"

    atNewIndex: index put: entry [
        "A rebuild keeps slotsLeft below zero, so the usual case need not ask about one."
        vacatedSlots == nil
            ifTrue: [(slotsLeft := slotsLeft - 1) < 0 ifTrue: [^self atLastIndex: index put: entry]]
            ifFalse: [
                (slotObserver == nil and: [(vacatedSlots at: index) = 1])
                    ifFalse: [^self atMarkedIndex: index put: entry]].
        array at: index put: entry.
        tally := tally + 1
    ]

    atLastIndex: index put: entry [
        slotObserver == nil ifFalse: [^self atObservedIndex: index put: entry].
        array at: index put: entry.
        tally := tally + 1.
        self grow
    ]

    atMarkedIndex: index put: entry [
        | mark |
        mark := vacatedSlots at: index.
        slotObserver == nil ifFalse: [^self atObservedIndex: index put: entry].
        array at: index put: entry.
        tally := tally + 1.
        array size < 50000 ifFalse: [self keepHashAt: index].
        (mark = 0 and: [(slotsLeft := slotsLeft - 1) < 0]) ifTrue: [self grow]
    ]

    atObservedIndex: index put: entry [
        self fill: index tellingOf: entry.
        self isRebuilding ifTrue: [^self stepRebuild].
        slotsLeft < 0 ifTrue: [self grow]
    ]

    fill: index tellingOf: entry [
        <atomic>
        array at: index put: entry.
        tally := tally + 1.
        vacatedSlots ifNotNil: [
            (vacatedSlots at: index) = 0 ifTrue: [slotsLeft := slotsLeft - 1].
            self keepHashAt: index].
        slotObserver ifNotNil: [slotObserver filled: index]
    ]

    keepHashAt: index [
        <primitive: 'tableKeepHashAt'>
        vacatedSlots at: index put: 1
    ]

    vacate: index [
        "The mark comes first, so that no search ever stops at the gap."
        slotObserver == nil ifFalse: [^self vacateObserved: index].
        vacatedSlots == nil ifTrue: [^self clearSlot: index].
        vacatedSlots at: index put: 1.
        array at: index put: nil.
        tally := tally - 1
    ]

    clearSlot: index [
        (vacatedSlots == nil and: [self class probesLinearly not])
            ifTrue: [vacatedSlots := ByteArray new: array size].
        vacatedSlots == nil ifFalse: [vacatedSlots at: index put: 1].
        array at: index put: nil.
        tally := tally - 1.
        vacatedSlots == nil ifTrue: [self fixCollisionsFrom: index]
    ]

    vacateObserved: index [
        | old key |
        self isRebuilding ifFalse: [^self clearSlotTelling: index].
        old := array.
        key := (array at: index) ifNotNil: [:entry | self keyOfEntry: entry].
        (self vacate: index in: slotObserver) ifTrue: [^self stepRebuild].
        self vacateObserved: (array == old ifTrue: [index] ifFalse: [self scanFor: key])
    ]

    clearSlotTelling: index [
        <atomic>
        slotObserver ifNotNil: [slotObserver emptying: index].
        self clearSlot: index.
        slotObserver ifNotNil: [slotObserver emptied: index]
    ]

    fixCollisionsFrom: hole [
        "Place again each entry that a linear search would no longer reach. No rebuild can follow."
        | index entry |
        self class probesLinearly ifFalse: [^self rehash].
        slotObserver := nil.
        slotsLeft := slotsLeft + 1.
        index := hole.
        [(entry := array at: (index := index \\ array size + 1)) == nil] whileFalse: [
            array at: index put: nil.
            array at: (self scanFor: (self keyOfEntry: entry)) put: entry]
    ]

    fullCheck [
        "For a subclass that has filled a slot and counted it by itself."
        slotObserver := nil.
        (slotsLeft := slotsLeft - 1) < 0 ifTrue: [self grow]
    ]
]

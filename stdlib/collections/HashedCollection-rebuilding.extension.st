HashedCollection extend [
    "Moving to a new array. Until that is full I keep the old one, so that I am always whole."

    grow [
        "Nothing can give way in an atomic method, so there a large rebuild is left to my next
         changes. Each does a step, and I have room for far more of them than it takes."
        | wanted |
        wanted := self size * 4.
        (array size > 4096 and: [self isInAtomicMethod]) ifFalse: [^self growTo: wanted].
        self startRebuildTo: (self class primeAtLeast: wanted) keepingHashes: true
    ]

    growTo: capacity [ self rebuildTo: capacity keepingHashes: true ]

    rebuildTo: wanted keepingHashes: keepsHashes [
        | old capacity |
        old := array.
        capacity := self class primeAtLeast: wanted.
        capacity < 4096 ifTrue: [self rebuildSmallTo: capacity].
        [array == old] whileTrue: [
            self startRebuildTo: capacity keepingHashes: keepsHashes.
            [self isRebuilding] whileTrue: [self stepRebuild]]
    ]

    "At once"

    rebuildSmallTo: capacity [
        "This is soon done, so it tells nobody, and gives up if I change meanwhile. Keys that have
         come to be equal share a slot."
        <primitive: 'tableRebuild'>
        | old oldCount copy slots count entry index |
        vacatedSlots == nil ifFalse: [^self].
        old := array.
        oldCount := tally.
        copy := self basicClone array: (slots := Array new: capacity) marks: nil.
        count := 0.
        1 to: old size do: [:oldIndex |
            (entry := old at: oldIndex) == nil ifFalse: [
                index := copy scanFor: (self keyOfEntry: entry).
                (slots at: index) == nil ifTrue: [count := count + 1].
                slots at: index put: entry]].
        self take: slots holding: count ifStill: old holding: oldCount
    ]

    take: slots holding: newCount ifStill: old holding: oldCount [
        <atomic>
        (array == old and: [tally = oldCount and: [vacatedSlots == nil]]) ifFalse: [^self].
        array := slots.
        tally := newCount.
        slotsLeft := slots size * 3 // 5 - newCount.
        slotObserver := nil
    ]

    "In steps"

    isRebuilding [ ^slotObserver ~~ nil and: [slotObserver isRebuild] ]

    startRebuildTo: capacity keepingHashes: keepsHashes [
        self observeWith: (TableRebuild of: self capacity: capacity keepingHashes: keepsHashes)
    ]

    stepRebuild [
        | rebuild |
        ((rebuild := slotObserver) notNil and: [rebuild isRebuild]) ifFalse: [^self].
        rebuild step.
        self installIfFinished: rebuild
    ]

    vacate: index in: rebuild [
        "Empty a slot, and take its entry out of the result. Answer false if that moved on first."
        | seen |
        seen := rebuild progress.
        ^self vacate: index andPlace: (rebuild placeOfSlot: index) in: rebuild ifStill: seen
    ]

    vacate: index andPlace: place in: rebuild ifStill: seen [
        <atomic>
        (slotObserver == rebuild and: [rebuild progress = seen]) ifFalse: [^false].
        place ifNotNil: [rebuild result refillAt: place put: nil].
        self clearSlotTelling: index.
        ^true
    ]

    installIfFinished: rebuild [
        "A subclass may have changed my slots without telling. Then the work is thrown away."
        <atomic>
        (slotObserver == rebuild and: [rebuild isFinished]) ifFalse: [^self].
        slotObserver := nil.
        (rebuild slots == array and: [rebuild count = tally]) ifTrue: [self adopt: rebuild result]
    ]

    adopt: rebuilt [
        <primitive: 'tableAdopt'>
        ^self primitiveFailed
    ]

    isInAtomicMethod [
        <primitive: 'tableIsInAtomicMethod'>
        ^self primitiveFailed
    ]

    "For TableRebuild"

    basicClone [
        <primitive: 'shallowCopy'>
        ^self primitiveFailed
    ]

    entryCount [ ^tally ]
    slotMarks [ ^vacatedSlots ]
    hasEntriesThatExpire [ ^false ]

    refillFrom: old hashes: oldHashes startingAt: start [
        "Place a piece of old, as far as the VM knows its keys. Answer where to go on from."
        <primitive: 'tableRefillPiece'>
        ^start
    ]

    refillAt: index put: entry [
        "An entry of nil empties the slot."
        entry == nil ifTrue: [^(array at: index) == nil ifFalse: [self clearSlot: index]].
        (array at: index) == nil ifTrue: [tally := tally + 1].
        array at: index put: entry.
        vacatedSlots == nil ifFalse: [self keepHashAt: index]
    ]
]

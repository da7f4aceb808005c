HashedCollection extend [
    "Moving to a new array. Until that is full I keep the old one, so that I am whole at any moment."

    grow [ self growTo: self size * 4 ]
    growTo: capacity [ self rebuildTo: capacity keepingHashes: true ]

    rebuildTo: wanted keepingHashes: keepsHashes [
        | old capacity |
        old := array.
        capacity := self class primeAtLeast: wanted.
        capacity < 4096 ifTrue: [self rebuildSmallTo: capacity].
        [array == old] whileTrue: [
            self observeWith: (TableRebuild of: self capacity: capacity keepingHashes: keepsHashes).
            self finishRebuild]
    ]

    rebuildSmallTo: capacity [
        "This is soon done, so it tells nobody, and gives up if I change meanwhile. Keys that have
         come to be equal share a slot."
        <primitive: 'tableRebuild'>
        | old oldCount copy slots count entry index |
        vacatedSlots == nil ifFalse: [^self].
        old := array.
        oldCount := tally.
        copy := self clone array: (slots := Array new: capacity) marks: nil.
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

    isRebuilding [ ^slotObserver ~~ nil and: [slotObserver isRebuild] ]

    addAfterRebuild: entry [
        "Another process that waited may have added the same key."
        | index present |
        self finishRebuild.
        index := self scanFor: (self keyOfEntry: entry).
        (present := array at: index) == nil
            ifTrue: [self atNewIndex: index put: entry]
            ifFalse: [self updateEntry: present from: entry]
    ]

    vacateAfterRebuild: oldIndex [
        | entry index |
        entry := (array at: oldIndex) ifNil: [^self].
        self finishRebuild.
        index := self scanFor: (self keyOfEntry: entry).
        (array at: index) == nil ifFalse: [self vacate: index]
    ]

    finishRebuild [
        "Help with the rebuild that is under way, if one is. Whoever began it may have ended."
        | rebuild |
        [(rebuild := slotObserver) notNil and: [rebuild isRebuild]] whileTrue: [
            rebuild isFinished ifTrue: [self install: rebuild] ifFalse: [rebuild step]]
    ]

    install: rebuild [
        <atomic>
        slotObserver == rebuild ifFalse: [^self].
        slotObserver := nil.
        (rebuild slots == array and: [rebuild isRightFor: tally]) ifTrue: [self adopt: rebuild result]
    ]

    "For TableRebuild"

    entryCount [ ^tally ]
    slotMarks [ ^vacatedSlots ]
    hasEntriesThatExpire [ ^false ]

    refillFrom: old hashes: oldHashes startingAt: start [
        "Place a piece of old, as far as the VM knows its keys. Answer where to go on from."
        <primitive: 'tableRefillPiece'>
        ^start
    ]

    refillAt: index put: entry [
        (array at: index) == nil ifTrue: [tally := tally + 1].
        array at: index put: entry.
        vacatedSlots == nil ifFalse: [self keepHashAt: index]
    ]

    adopt: rebuilt [
        <primitive: 'tableAdopt'>
        ^self primitiveFailed
    ]
]

Object subclass: TableRebuild [
    "Fills `result`, a copy of a HashedCollection with a new array, from the table's old `slots`.
     The table goes on using those meanwhile. `changes` has the index of each slot that it fills or
     empties, and those are looked at again once all have been passed. An entry that is removed
     leaves the result at once, since its key may be changed afterwards.

     Any number of processes may take steps, and any may end between two. Whatever changes the
     result is short and atomic, and leaves `cleared` and `next` saying how far the work is."
    | slots hashes count changes result marks cleared next |

    TableRebuild class >> of: aTable capacity: capacity keepingHashes: keepsHashes [
        ^self basicNew setTable: aTable basicClone capacity: capacity keepingHashes: keepsHashes
    ]

    setTable: aCopy capacity: capacity keepingHashes: keepsHashes [
        | kind |
        result := aCopy.
        slots := result array.
        count := result entryCount.
        hashes := keepsHashes ifTrue: [result slotMarks].
        marks := result marksFor: capacity.
        kind := slots class.
        capacity > Pieces size
            ifTrue: [result array: ((kind new: 1) blankOfSize: capacity) marks: marks. cleared := 0]
            ifFalse: [result array: (kind new: capacity) marks: marks. cleared := capacity].
        next := 1.
        changes := OrderedCollection new: 0
    ]

    slots [ ^slots ]
    result [ ^result ]
    isRebuild [ ^true ]
    count [ ^count ]
    isFinished [ ^next > (slots size + changes size) ]

    clone [
        "A deep copy of the table must not take the half-made result for a table."
        ^self
    ]

    "Following the table"

    filled: index [ count := count + 1. changes addLast: index ]
    emptying: index [ count := count - 1. changes addLast: index ]
    emptied: index [ ]

    progress [
        "A place in the result that was found earlier holds while this is the same."
        ^next + changes size
    ]

    placeOfSlot: index [
        "Answer where the result may have that slot's entry, or nil."
        ^(next = 1 or: [(slots at: index) == nil])
            ifFalse: [result scanFor: (result keyOfEntry: (slots at: index))]
    ]

    "Steps"

    step [
        cleared < result array size ifTrue: [^self clearPiece].
        next > slots size ifTrue: [^self repeatChanges].
        self placePiece ifFalse: [self placeBySendingUpTo: (next + 255 min: slots size)]
    ]

    clearPiece [
        "The marks are zero already. Touching them in order spares later steps a page fault each."
        <atomic>
        | last |
        last := cleared + Pieces size min: result array size.
        result array fillPieceFrom: cleared + 1 to: last with: nil.
        marks ifNotNil: [marks fillPieceFrom: cleared + 1 to: last with: 0].
        cleared := last
    ]

    placePiece [
        "Answer whether the VM could place anything."
        <atomic>
        | start |
        result hasEntriesThatExpire ifTrue: [^false].
        start := next.
        start > slots size ifTrue: [^true].
        next := result refillFrom: slots hashes: hashes startingAt: start.
        ^next > start
    ]

    placeBySendingUpTo: last [
        "A key's hash and = may take any time, so the search is not atomic. Its answer holds if
         nobody has moved on meanwhile."
        | mayExpire seen index entry |
        mayExpire := result hasEntriesThatExpire.
        [seen := self progress. (index := next) <= last] whileTrue: [
            [(entry := slots at: index) == nil or: [mayExpire and: [entry isExpired]]] whileTrue: [
                (index := index + 1) > last ifTrue: [^self put: nil at: nil goOnFrom: index ifStill: seen]].
            self put: entry at: (result scanFor: (result keyOfEntry: entry)) goOnFrom: index + 1 ifStill: seen]
    ]

    repeatChanges [
        64 timesRepeat: [ | seen start entry place |
            seen := self progress.
            entry := slots at: (changes at: (start := next) - slots size ifAbsent: [^self]).
            place := (entry == nil or: [result hasEntriesThatExpire and: [entry isExpired]])
                ifFalse: [result scanFor: (result keyOfEntry: entry)].
            self put: entry at: place goOnFrom: start + 1 ifStill: seen]
    ]

    put: entry at: place goOnFrom: index ifStill: seen [
        "With no place, it only goes on."
        <atomic>
        self progress = seen ifFalse: [^self].
        place ifNotNil: [result refillAt: place put: entry].
        next := index
    ]
]

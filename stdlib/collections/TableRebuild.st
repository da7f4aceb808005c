Object subclass: TableRebuild [
    "Fills `result`, a copy of a HashedCollection with a new array, from the table's old `slots`.
     The table goes on using those meanwhile. `changes` has each key that it adds or removes, with
     the entry or nil, and they are repeated in the result once all the slots have been passed.

     Any number of processes may take steps, and any may end between two. Whatever changes the
     result is short and atomic, and leaves `cleared` and `next` saying how far the work is."
    | slots hashes count changes result marks cleared next |

    TableRebuild class >> of: aTable capacity: capacity keepingHashes: keepsHashes [
        ^self basicNew setTable: aTable clone capacity: capacity keepingHashes: keepsHashes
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

    filled: index [ self note: (slots at: index) as: (slots at: index) counting: 1 ]
    emptying: index [ self note: (slots at: index) as: nil counting: -1 ]
    emptied: index [ ]

    note: entry as: outcome counting: difference [
        count := count + difference.
        entry == nil ifTrue: [^self].
        changes addLast: (Association key: (result keyOfEntry: entry) value: outcome)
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
        | mayExpire index entry |
        mayExpire := result hasEntriesThatExpire.
        index := next.
        [index <= last] whileTrue: [ | start |
            start := index.
            [(entry := slots at: index) == nil or: [mayExpire and: [entry isExpired]]] whileTrue: [
                (index := index + 1) > last ifTrue: [^self from: start skipTo: index]].
            index := index + 1.
            (self from: start to: index put: entry at: (result scanFor: (result keyOfEntry: entry)))
                ifFalse: [^self]]
    ]

    repeatChanges [
        64 timesRepeat: [ | start change |
            change := changes at: (start := next) - slots size ifAbsent: [^self].
            self from: start to: start + 1 put: change value at: (result scanFor: change key)]
    ]

    from: start skipTo: index [
        <atomic>
        next = start ifTrue: [next := index]
    ]

    from: start to: index put: entry at: place [
        <atomic>
        next = start ifFalse: [^false].
        result refillAt: place put: entry.
        next := index.
        ^true
    ]
]

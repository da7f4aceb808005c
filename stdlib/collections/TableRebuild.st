Object subclass: TableRebuild [
    "Fills `result`, a copy of a HashedCollection with a new array, from the table's old `slots`.
     The table stays as it is meanwhile, so other processes read it as usual.

     Any number of processes may take steps, and any may end between two. Each step that changes
     something is short and atomic, and leaves `cleared` and `next` saying how far the work is."
    | slots hashes count result marks cleared next isOutdated |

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
        isOutdated := false
    ]

    slots [ ^slots ]
    result [ ^result ]
    isRebuild [ ^true ]
    isFinished [ ^isOutdated or: [next > slots size] ]

    clone [
        "A deep copy of the table must not take the half-made result for a table."
        ^self
    ]

    "Noticing a change by someone who did not wait"

    filled: index [ isOutdated := true ]
    emptied: index [ isOutdated := true ]
    isRightFor: tally [ ^isOutdated not and: [tally = count] ]

    "Steps"

    step [
        cleared < result array size ifTrue: [^self clearPiece].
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

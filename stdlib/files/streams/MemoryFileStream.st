AbstractBinaryFileStream subclass: MemoryFileStream [
    "An open file of a MemoryStore. What it writes is in the file at once."
    | node position isAppending dropsRest oldBytes whenClosed |

    setFile: aMemoryFileSystemFile [
        node := aMemoryFileSystemFile.
        position := 0.
        isAppending := false.
        dropsRest := isWritable
    ]

    keepOldBytes [
        "As on disk, a writer that fails before its first flush or move leaves the file as it was."
        node byteCount > 0 ifTrue: [oldBytes := node contents]
    ]

    whenClosedDo: aBlock [ whenClosed := aBlock ]

    beAppending [
        isAppending := true.
        self setToEnd
    ]

    position [
        self mustBeOpen.
        ^position
    ]

    size [
        self mustBeOpen.
        ^node byteCount
    ]

    flush [
        self mustBeOpen.
        oldBytes := nil.
        self noteWrites
    ]

    "Private"

    basicPeek [ ^node byteAfter: position ]

    basicPosition: offset [
        position := offset.
        node byteCount > 0 ifTrue: [oldBytes := nil].
        dropsRest := false
    ]

    basicTruncate: count [
        node resize: count.
        dropsRest := false
    ]

    basicClose [
        dropsRest ifTrue: [node resize: position].
        self noteWrites.
        whenClosed value
    ]

    basicAbandon: hasWriterFailed [
        whenClosed ifNotNil: [^self].
        (hasWriterFailed and: [oldBytes notNil]) ifTrue: [^node contents: oldBytes].
        position > 0 ifTrue: [self basicClose]
    ]

    basicRead: count into: buffer startingAt: start [
        | read |
        read := node read: count after: position into: buffer startingAt: start.
        position := position + read.
        ^read
    ]

    basicWrite: count from: bytes startingAt: start [
        isAppending ifTrue: [self setToEnd].
        node write: count after: position from: bytes startingAt: start.
        position := position + count
    ]

    noteWrites [
        "Reading the clock for each byte would cost more than writing it."
        isWritable ifTrue: [node touch]
    ]
]

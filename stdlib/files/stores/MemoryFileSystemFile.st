MemoryFileSystemEntry subclass: MemoryFileSystemFile [
    "A file of a MemoryStore. Its bytes are followed by zeros, as room to grow."
    | bytes byteCount |

    initialize [
        super initialize.
        bytes := ByteArray new: 0.
        byteCount := 0
    ]

    isDirectory [ ^false ]
    byteCount [ ^byteCount ]
    contents [ ^bytes first: byteCount ]
    childAt: aString [ ^nil ]

    contents: aByteArray [
        bytes := aByteArray.
        byteCount := bytes size
    ]

    byteAfter: position [ ^position < byteCount ifTrue: [bytes at: position + 1] ]

    read: count after: position into: buffer startingAt: start [
        "Answer how many bytes there were."
        | available |
        available := count min: byteCount - position.
        available <= 0 ifTrue: [^0].
        buffer replaceFrom: start to: start + available - 1 with: bytes startingAt: position + 1.
        ^available
    ]

    write: count after: position from: buffer startingAt: start [
        count = 0 ifTrue: [^self].
        position + count > byteCount ifTrue: [self resize: position + count].
        bytes replaceFrom: position + 1 to: position + count with: buffer startingAt: start
    ]

    resize: count [
        count < byteCount ifTrue: [bytes := bytes first: count].
        count > bytes size ifTrue: [bytes := bytes, (ByteArray new: count)].
        byteCount := count
    ]
]

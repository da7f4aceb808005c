MemoryFileSystemEntry subclass: MemoryFileSystemDirectory [
    "A directory of a MemoryStore."
    | children |

    initialize [
        super initialize.
        children := Dictionary new
    ]

    isDirectory [ ^true ]
    byteCount [ ^0 ]
    names [ ^children keys asArray collect: [:each | each copy] ]
    childAt: aString [ ^children at: aString ifAbsent: [nil] ]

    childAt: aString put: anEntry [
        children at: aString copy put: anEntry.
        self touch
    ]

    removeChildAt: aString [
        children removeKey: aString.
        self touch
    ]
]

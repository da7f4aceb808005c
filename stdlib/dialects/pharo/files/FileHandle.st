Object subclass: FileHandle [
    "Reads and writes a file by position, counted from 1. It holds nothing open between calls."
    | reference isWritable isOpen |

    FileHandle class >> on: aReference writable: aBoolean [ ^self new setReference: aReference writable: aBoolean ]

    reference [ ^reference ]
    isOpen [ ^isOpen ]
    close [ isOpen := false ]
    ensureClosed [ self close ]
    flush [ ]
    size [ ^reference size ]
    binaryReadStream [ ^reference binaryReadStream ]
    binaryWriteStream [ ^self writable binaryWriteStream ]

    at: index [
        | buffer |
        self at: index read: (buffer := ByteArray new: 1) startingAt: 1 count: 1.
        ^buffer first
    ]

    at: index put: byte [ self at: index write: (ByteArray with: byte asInteger) startingAt: 1 count: 1 ]

    at: index read: buffer startingAt: start count: count [
        isOpen := true.
        ^reference binaryReadStreamDo: [:in | in position: index - 1; readInto: buffer startingAt: start count: count]
    ]

    at: index write: bytes startingAt: start count: count [
        self changeBy: [:out | out position: index - 1; next: count putAll: bytes asByteArray startingAt: start]
    ]

    truncateTo: count [ self changeBy: [:out | out truncate: count] ]

    "Private"

    setReference: aReference writable: aBoolean [
        reference := aReference.
        isOpen := true.
        (isWritable := aBoolean) ifTrue: [reference ensureCreateFile]
    ]

    writable [ ^isWritable ifTrue: [reference] ifFalse: [FileWriteError signal: reference fullName , ' was not opened to be written'] ]

    changeBy: aBlock [
        | out |
        isOpen := true.
        out := self writable fileSystem store openToAppend: reference.
        [aBlock value: out] ensure: [out close]
    ]
]

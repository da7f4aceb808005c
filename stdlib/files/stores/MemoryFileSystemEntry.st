Object subclass: MemoryFileSystemEntry [
    "A file or a directory of a MemoryStore."
    | permissions creationTime modificationTime |

    initialize [
        permissions := self isDirectory ifTrue: [8r755] ifFalse: [8r644].
        creationTime := modificationTime := DateAndTime now
    ]

    isDirectory [ ^self subclassResponsibility ]
    byteCount [ ^self subclassResponsibility ]

    childAt: aString [
        "Answer nil if there is none."
        ^self subclassResponsibility
    ]

    permissions: bits [ permissions := bits ]
    modificationTime: aDateAndTime [ modificationTime := aDateAndTime ]
    touch [ modificationTime := DateAndTime now ]

    entryFor: aReference [
        | kind modified |
        kind := self isDirectory ifTrue: [8r040000] ifFalse: [8r100000].
        modified := self fieldsFor: modificationTime.
        ^FileSystemDirectoryEntry reference: aReference fields:
            {kind + permissions. self byteCount. self identityHash. 1. 0. 0. 0},
                modified, modified, modified, (self fieldsFor: creationTime)
    ]

    "Private"

    fieldsFor: aDateAndTime [ ^{aDateAndTime asUnixTime. aDateAndTime nanoSecond} ]
]

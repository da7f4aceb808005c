Object subclass: FileSystemStore [
    "The few operations on which a file system is built. Each takes a reference, does one thing,
     and signals a FileException if it cannot."

    isDisk [ ^self subclassResponsibility ]
    workingDirectoryPath [ ^self subclassResponsibility ]

    referencePrefix [
        "Answer what a reference prints before its path."
        ^self subclassResponsibility
    ]

    "Asking"

    entryOf: aReference [ ^self subclassResponsibility ]
    entryOrNilOf: aReference followingLinks: aBoolean [ ^self subclassResponsibility ]
    childNamesOf: aReference [ ^self subclassResponsibility ]
    targetOf: aReference [ ^self subclassResponsibility ]

    allows: aReference rights: anInteger [
        "The rights are 4 to read, 2 to write and 1 to execute."
        ^self subclassResponsibility
    ]

    "Opening. Each answers an AbstractBinaryFileStream."

    openToRead: aReference [ ^self subclassResponsibility ]
    openToWrite: aReference [ ^self subclassResponsibility ]
    openToAppend: aReference [ ^self subclassResponsibility ]

    "Changing"

    createDirectory: aReference [ ^self subclassResponsibility ]
    createLink: aReference to: aPath [ ^self subclassResponsibility ]
    delete: aReference [ ^self subclassResponsibility ]
    setPermissionsOf: aReference to: bits [ ^self subclassResponsibility ]

    rename: aReference to: target [
        "Answer false if the two are on different devices, so that only a copy can get there."
        ^self subclassResponsibility
    ]
]

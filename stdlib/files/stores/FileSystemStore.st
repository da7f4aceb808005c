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

    entryOf: aReference followingLinks: aBoolean [ ^self subclassResponsibility ]
    entryOrNilOf: aReference followingLinks: aBoolean [ ^self subclassResponsibility ]
    childNamesOf: aReference [ ^self subclassResponsibility ]
    targetOf: aReference [ ^self subclassResponsibility ]

    realPathOf: aReference [
        "Answer the absolute Path with no link and no .. in it."
        ^aReference absolutePath canonicalize
    ]

    lacks: aReference followingLinks: aBoolean [
        "Answer true only if it is certain that nothing is there."
        ^(self entryOrNilOf: aReference followingLinks: aBoolean) isNil
    ]

    allows: aReference rights: anInteger [
        "The rights are 4 to read, 2 to write and 1 to execute."
        ^self subclassResponsibility
    ]

    "Opening. Each answers an AbstractBinaryFileStream."

    openToRead: aReference [ ^self subclassResponsibility ]
    openToWrite: aReference [ ^self subclassResponsibility ]
    openToAppend: aReference [ ^self subclassResponsibility ]
    openToReplace: aReference [ ^self subclassResponsibility ]

    openToCreate: aReference [
        "Make a file that only its owner can read."
        ^self subclassResponsibility
    ]

    "Changing"

    createDirectory: aReference private: aBoolean [ ^self subclassResponsibility ]
    createLink: aReference to: aPath [ ^self subclassResponsibility ]
    delete: aReference [ ^self subclassResponsibility ]
    setPermissionsOf: aReference to: bits [ ^self subclassResponsibility ]
    setTimesOf: aReference from: anEntry [ ^self subclassResponsibility ]
    copyAttributesOf: aReference to: copy [ copy permissions: aReference permissions ]

    copySpecial: aReference to: copy [
        "Copy what has no bytes to read: a link, a named pipe, a device or a socket."
        ^self subclassResponsibility
    ]

    synchronize: aReference [ "Wait until the device has a file's bytes, or a directory's names." ]

    rename: aReference to: target replacing: aBoolean [
        "Answer false if the two are on different devices, so that only a copy can get there."
        ^self subclassResponsibility
    ]
]

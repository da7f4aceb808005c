Object subclass: FileSystem [
    "A tree of files: the machine's disk, or a new empty one in memory that behaves the same way.

     (FileSystem memory / 'greeting' contents: 'hello') contents >>> 'hello'"
    | store |
    Disk := nil.

    FileSystem class >> disk [
        <atomic>
        ^Disk ifNil: [Disk := self store: DiskStore new]
    ]
    FileSystem class >> memory [ ^self store: MemoryStore new ]
    FileSystem class >> store: aStore [ ^self new setStore: aStore ]
    FileSystem class >> root [ ^self disk root ]
    FileSystem class >> workingDirectory [ ^self disk workingDirectory ]
    FileSystem class >> / aString [ ^self disk / aString ]
    FileSystem class >> * aString [ ^self disk * aString ]

    setStore: aStore [ store := aStore ]
    store [ ^store ]
    delimiter [ ^$/ ]
    separator [ ^$: ]
    isCaseSensitive [ ^true ]
    isDiskFileSystem [ ^store isDisk ]
    isMemoryFileSystem [ ^store isDisk not ]

    = anObject [ ^self class == anObject class and: [store = anObject store] ]
    hash [ ^store hash ]

    "Making references"

    root [ ^self referenceTo: Path root ]
    workingDirectory [ ^self referenceTo: self workingDirectoryPath ]
    workingDirectoryPath [ ^store workingDirectoryPath ]
    / aString [ ^self root / aString ]
    * aString [ ^self referenceTo: (Path checkName: aString) ]

    referenceTo: anObject [
        "Takes a string or a path. A reference already has a file system, and keeps it."
        (anObject isKindOf: AbstractFileReference) ifTrue: [^anObject resolve].
        ^FileReference fileSystem: self path: anObject asPath
    ]

    "Paths"

    resolve: anObject [
        "Answer the absolute Path."
        | path |
        path := anObject asPath.
        ^path isAbsolute ifTrue: [path] ifFalse: [self workingDirectoryPath resolvePath: path]
    ]

    pathFromString: aString [ ^Path from: aString ]
    stringFromPath: aPath [ ^aPath pathString ]

    "Short cuts, for a string or a path"

    exists: aPath [ ^(self referenceTo: aPath) exists ]
    isFile: aPath [ ^(self referenceTo: aPath) isFile ]
    isDirectory: aPath [ ^(self referenceTo: aPath) isDirectory ]
    entryAt: aPath [ ^(self referenceTo: aPath) entry ]
    entriesAt: aPath [ ^(self referenceTo: aPath) entries ]
    childrenAt: aPath [ ^(self referenceTo: aPath) asAbsolute children collect: [:each | each path] ]
    childNamesAt: aPath [ ^(self referenceTo: aPath) childNames ]
    createDirectory: aPath [ (self referenceTo: aPath) mustBeAbsent createDirectory ]
    ensureCreateDirectory: aPath [ (self referenceTo: aPath) ensureCreateDirectory ]
    delete: aPath [ (self referenceTo: aPath) delete ]
    copy: aPath to: newPath [ (self referenceTo: aPath) copyTo: newPath ]
    rename: aPath to: newPath [ (self referenceTo: aPath) relocateTo: (self referenceTo: newPath) ]
    binaryReadStreamOn: aPath [ ^store openToRead: (self referenceTo: aPath) ]
    binaryWriteStreamOn: aPath [ ^store openToWrite: (self referenceTo: aPath) ]
]

Object subclass: AbstractFileReference [
    "The name of a file or a directory in a file system. Nothing need exist under that name.

     A subclass says where the name leads. This file has what can be asked about it; the streams,
     the directories and the operations have a file each.

     (FileSystem memory / 'a' / 'b.txt') ensureCreateFile parent childNames >>> #('b.txt')"

    "What a subclass defines"

    resolve [
        "Answer the FileReference that the receiver stands for now."
        ^self subclassResponsibility
    ]

    path [ ^self subclassResponsibility ]
    withPath: aPath [ ^self subclassResponsibility ]

    "Where it is"

    fileSystem [ ^self resolve fileSystem ]
    fullPath [ ^self resolve path ]
    absolutePath [ ^self fileSystem resolve: self fullPath ]
    fullName [ ^self absolutePath pathString ]
    pathString [ ^self fullName ]
    pathSegments [ ^self fullPath segments ]
    isAbsolute [ ^self fullPath isAbsolute ]
    isRelative [ ^self isAbsolute not ]
    isRoot [ ^self fullPath isRoot ]
    isChildOf: aReference [ ^self parent resolve = aReference resolve ]
    isContainedBy: aReference [ ^aReference contains: self ]

    contains: anObject [
        "Answer whether a reference or a path lies somewhere below the receiver."
        | other |
        other := self referenceFor: anObject.
        ^other fileSystem = self fileSystem
            and: [self absolutePath contains: other absolutePath]
    ]

    containsPath: aPath [ ^self contains: aPath ]
    containsReference: aReference [ ^self contains: aReference ]
    < aReference [ ^self fullName < aReference fullName ]
    <= aReference [ ^self fullName <= aReference fullName ]

    "Converting"

    asFileReference [ ^self resolve ]
    asPath [ ^self fullPath ]
    asAbsolute [ ^self fileSystem referenceTo: self absolutePath ]

    "Its name"

    basename [ ^self fullPath basename ]
    base [ ^self fullPath base ]
    basenameWithoutExtension [ ^self fullPath basenameWithoutExtension ]
    basenameWithoutExtension: aString [ ^self fullPath basenameWithoutExtension: aString ]
    extension [ ^self fullPath extension ]
    extensions [ ^self fullPath extensions ]
    indicator [ ^self ifFile: [''] ifDirectory: ['/'] ifAbsent: ['?'] ]
    basenameWithIndicator [ ^self basename, self indicator ]
    fullNameWithIndicator [ ^self fullName, self indicator ]

    "Navigating"

    / aString [ ^self withPath: self path / aString ]
    , extension [ ^self resolve withPath: self fullPath, extension ]
    parent [ ^self withPath: self path parent ]
    parentUpTo: aString [ ^self resolve withPath: (self absolutePath parentUpTo: aString) ]
    withExtension: aString [ ^self resolve withPath: (self fullPath withExtension: aString) ]
    withoutExtension [ ^self resolve withPath: self fullPath withoutExtension ]
    canonicalize [ ^self resolve withPath: self fullPath canonicalize ]

    resolve: anObject [
        "Answer what a string, a path or a reference names when seen from the receiver."
        ((anObject isKindOf: AbstractFileReference) and: [anObject isAbsolute])
            ifTrue: [^anObject].
        ^self withPath: (self path resolvePath: anObject asPath)
    ]

    resolvePath: aPath [ ^self resolve: aPath ]
    resolveString: aString [ ^self resolve: aString ]
    resolveReference: aReference [ ^self resolve: aReference ]

    relativeTo: anObject [
        "Answer the Path that leads from anObject to the receiver. The names alone decide, unless a
         link would make the way up end somewhere else."
        | start way |
        start := self referenceFor: anObject.
        way := self absolutePath relativeTo: start absolutePath.
        (start resolve: way) realPath = self realPath ifTrue: [^way].
        ^self realPath relativeTo: start realPath
    ]

    relativeToPath: aPath [ ^self relativeTo: aPath ]
    relativeToReference: aReference [ ^self relativeTo: aReference ]
    makeRelative: anObject [ ^anObject relativeTo: self ]

    "What is there. All but isSymlink look through a link."

    exists [ ^self entrySatisfies: [:entry | true] ]
    isDirectory [ ^self entrySatisfies: [:entry | entry isDirectory] ]
    isFile [ ^self entrySatisfies: [:entry | entry isFile] ]
    isRegular [ ^self entrySatisfies: [:entry | entry isRegular] ]
    isSymlink [ ^self ownEntry ifNil: [false] ifNotNil: [:entry | entry describesLink] ]
    isReadable [ ^self store allows: self rights: 4 ]
    isWritable [ ^self store allows: self rights: 2 ]
    isExecutable [ ^self store allows: self rights: 1 ]
    ifExists: aBlock [ ^self ifExists: aBlock ifAbsent: [nil] ]
    ifAbsent: aBlock [ ^self ifExists: [self] ifAbsent: aBlock ]

    ifExists: existsBlock ifAbsent: absentBlock [
        ^self exists ifTrue: [existsBlock cull: self] ifFalse: [absentBlock cull: self]
    ]

    ifFile: fileBlock ifDirectory: directoryBlock ifAbsent: absentBlock [
        self isFile ifTrue: [^fileBlock value].
        ^self isDirectory ifTrue: [directoryBlock value] ifFalse: [absentBlock value]
    ]

    "Attributes. These signal an error if nothing is there."

    entry [ ^self store entryOf: self followingLinks: true ]
    size [ ^self entry size ]
    modificationTime [ ^self entry modificationTime ]
    accessTime [ ^self entry accessTime ]
    changeTime [ ^self entry changeTime ]
    creationTime [ ^self entry creationTime ]
    permissions [ ^self entry permissions ]
    inode [ ^self entry inode ]
    deviceId [ ^self entry deviceId ]
    numberOfHardLinks [ ^self entry numberOfHardLinks ]
    uid [ ^self entry uid ]
    gid [ ^self entry gid ]

    targetPath [
        "Answer the Path that a link holds, or the receiver's own if it is no link."
        ^self isSymlink ifTrue: [self store targetOf: self] ifFalse: [self fullPath]
    ]

    "Private"

    store [ ^self fileSystem store ]

    realPath [ ^self store realPathOf: self ]

    isAbsent [
        "Unlike exists, this is not fooled by a directory that may not be searched."
        ^self store lacks: self followingLinks: false
    ]

    leadsNowhere [ ^self store lacks: self followingLinks: true ]

    ownEntry [
        "Answer nil if nothing has this name, not even a broken link."
        ^self store entryOrNilOf: self followingLinks: false
    ]

    entrySatisfies: aBlock [
        | entry |
        entry := self store entryOrNilOf: self followingLinks: true.
        ^entry notNil and: [aBlock value: entry]
    ]

    referenceFor: anObject [ ^self fileSystem referenceTo: anObject ]
]

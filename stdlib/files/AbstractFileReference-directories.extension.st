AbstractFileReference extend [
    "What is directly inside, sorted by name"

    childNames [ ^(self store childNamesOf: self) sort ]
    children [ ^self childNames collect: [:name | self / name] ]
    files [ ^self children select: [:each | each isFile] ]
    directories [ ^self children select: [:each | each isDirectory] ]
    fileNames [ ^self files collect: [:each | each basename] ]
    directoryNames [ ^self directories collect: [:each | each basename] ]
    entries [ ^self children collect: [:each | each entryOrLink] ]
    hasChildren [ ^self isDirectory and: [(self store childNamesOf: self) notEmpty] ]
    hasFiles [ ^self isDirectory and: [self files notEmpty] ]
    hasDirectories [ ^self isDirectory and: [self directories notEmpty] ]

    childrenMatching: patterns [
        "The patterns are those of String>>match:, with semicolons between: '*.st;*.md'."
        ^self select: self children matching: patterns
    ]

    filesMatching: patterns [ ^self select: self files matching: patterns ]
    directoriesMatching: patterns [ ^self select: self directories matching: patterns ]

    "Everything below"

    allChildren [
        "Answer the receiver, as Pharo does, and then all that is below it, level by level. A link
         is listed but not entered, since it could lead back up."
        | found index |
        found := OrderedCollection with: self resolve.
        self entry isDirectory ifTrue: [found addAll: found first children].
        index := 2.
        [index <= found size] whileTrue: [
            (found at: index) isTrueDirectory ifTrue: [found addAll: (found at: index) children].
            index := index + 1].
        ^found asArray
    ]

    allFiles [ ^self allChildren select: [:each | each isFile] ]
    allDirectories [ ^self allChildren select: [:each | each isDirectory] ]
    allEntries [ ^self allChildren collect: [:each | each entryOrLink] ]
    allChildrenMatching: patterns [ ^self select: self allChildren matching: patterns ]
    allFilesMatching: patterns [ ^self select: self allFiles matching: patterns ]
    allDirectoriesMatching: patterns [ ^self select: self allDirectories matching: patterns ]

    glob: aBlock [
        "Answer the entries, at any depth, that satisfy aBlock."
        ^self allEntries select: aBlock
    ]

    "Private"

    isTrueDirectory [ ^self ownEntry ifNil: [false] ifNotNil: [:entry | entry isDirectory] ]

    entryOrLink [
        "A broken link must not spoil the listing of its directory."
        ^(self exists not and: [self isSymlink]) ifTrue: [self ownEntry] ifFalse: [self entry]
    ]

    select: references matching: patterns [
        | alternatives |
        alternatives := patterns substrings: ';', String crlf.
        ^(references select: [:each |
            alternatives anySatisfy: [:pattern | pattern match: each basename]]) asOrderedCollection
    ]
]

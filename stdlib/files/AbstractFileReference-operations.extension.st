AbstractFileReference extend [
    "Creating"

    createFile [
        "Make an empty file, unless one is there. Its directory must exist."
        self isFile ifTrue: [^self].
        self parent mustBeDirectory.
        self binaryAppendStream close
    ]

    ensureCreateFile [
        self parent ensureCreateDirectory.
        self createFile
    ]

    createDirectory [
        "Make the directory, unless it is there. Its parent must exist."
        self isDirectory ifTrue: [^self].
        self parent mustBeDirectory.
        [self store createDirectory: self private: false]
            on: DirectoryExists do: [:madeMeanwhile | ]
    ]

    ensureCreateDirectory [
        self isDirectory ifTrue: [^self].
        self asAbsolute parent ensureCreateDirectory.
        self createDirectory
    ]

    createSymlinkTo: aPathOrString [
        "Make the receiver a link. A relative target is taken from the link's directory."
        self store createLink: self to: aPathOrString asPath
    ]

    permissions: anObject [
        "Takes a FileSystemPermission, or its bits, such as 8r644."
        self store setPermissionsOf: self to: anObject posixPermission
    ]

    "Deleting. A link is deleted itself, and never what it leads to."

    delete [
        "Delete a file or an empty directory."
        self store delete: self
    ]

    deleteIfAbsent: aBlock [
        "Another process or program may delete it first."
        self isAbsent ifFalse: [[^self delete] on: FileDoesNotExistException do: [:error | ]].
        ^aBlock value
    ]

    ensureDelete [ self deleteIfAbsent: [] ]

    deleteAll [
        "As rm does, this refuses the paths that an empty or a hostile name would give."
        (self fullPath isEmpty or: [self basename = '..']) ifTrue: [
            ^CannotDeleteFileException signalOn: self doing: 'delete'
                reason: 'It is given as ', self basename printString, ', and not by its own name'].
        self isTrueDirectory ifTrue: [self deleteAllChildren].
        self delete
    ]

    deleteAllChildren [ self children do: [:each | each deleteAll] ]

    ensureDeleteAll [
        "Another process or program may be deleting it too."
        [self isAbsent] whileFalse: [
            [^self deleteAll] on: FileDoesNotExistException , DirectoryDoesNotExist do: [:error | ]]
    ]

    ensureDeleteAllChildren [ self leadsNowhere ifFalse: [self deleteAllChildren] ]

    "Copying and moving, within a file system or between two. A copy appears whole or not at all,
     and only moveOver: writes over anything."

    copyTo: aReference [
        "Copy a file, with its permissions. For a directory, only make the new one."
        | target |
        target := self referenceFor: aReference.
        self isDirectory ifFalse: [^FileCopier new copyBytesOf: self to: target].
        target isDirectory ifTrue: [^self].
        target asAbsolute parent ensureCreateDirectory.
        target store createDirectory: target private: true.
        target permissions: self permissions
    ]

    copyAllTo: aReference [
        "Copy a file, or a directory with all that is below it, as cp -a does."
        | target |
        target := self referenceFor: aReference.
        self isDirectory ifTrue: [
            self mustNotContain: target doing: 'copy'.
            target asAbsolute parent ensureCreateDirectory].
        self isDirectory | self isRegular
            ifTrue: [FileCopier new copy: self entry to: target]
            ifFalse: [self copyTo: target]
    ]

    moveTo: aReference [
        "Move to a new name, or into a directory that exists. The receiver follows its file."
        | target |
        target := self referenceFor: aReference.
        target isDirectory ifTrue: [target := target / self basename].
        self mustBeMovableTo: target.
        target parent ensureCreateDirectory.
        self relocateTo: target
    ]

    moveOver: aReference [
        "Take the place of another file in one step, as mv does. The receiver follows its file.

         ((FileSystem memory / 'a' contents: 'b') moveOver: 'c') printString >>> 'memory://c'"
        | target |
        target := self referenceFor: aReference.
        self mustBeMovableTo: target.
        self mustBeAbleToReplace: target.
        self isRegular ifTrue: [self store synchronize: self].
        (self rename: target replacing: true)
            ifTrue: [target store synchronize: target asAbsolute parent]
            ifFalse: [self moveByCopying: [:copier :entry | copier copy: entry over: target]].
        self follow: target
    ]

    renameTo: aString [ self relocateTo: self asAbsolute parent / aString ]

    "Private"

    relocateTo: target [
        (self rename: target mustBeAbsent replacing: false) ifFalse: [
            self moveByCopying: [:copier :entry | copier copy: entry to: target]].
        self follow: target resolve
    ]

    rename: target replacing: aBoolean [
        ^target fileSystem = self fileSystem
            and: [self store rename: self to: target replacing: aBoolean]
    ]

    moveByCopying: aBlock [
        aBlock value: FileCopier new beDurable
            value: (self store entryOf: self followingLinks: false).
        self deleteAll
    ]

    follow: aFileReference [ "Only a FileReference can come to name another place." ]

    mustBeDirectory [ self isDirectory ifFalse: [DirectoryDoesNotExist signalWith: self] ]

    mustBeAbsent [
        self ownEntry ifNil: [^self].
        (self isDirectory ifTrue: [DirectoryExists] ifFalse: [FileExists])
            signalOn: self doing: 'create'
    ]

    mustBeMovableTo: target [
        self isAbsent ifTrue: [FileDoesNotExistException signalOn: self doing: 'move'].
        self isTrueDirectory ifTrue: [self mustNotContain: target doing: 'move']
    ]

    mustBeAbleToReplace: target [
        | old |
        old := target ownEntry ifNil: [^self].
        old isDirectory ifTrue: [^DirectoryExists signalOn: target doing: 'replace'].
        self isTrueDirectory ifTrue: [^FileExists signalOn: target doing: 'create'].
        (self exists and: [self entry isSameFileAs: old]) ifTrue: [
            FileSystemError signalOn: self doing: 'move'
                reason: target fullName printString, ' is the same file']
    ]

    mustNotContain: target doing: action [
        target fileSystem = self fileSystem ifFalse: [^self].
        (self realPath contains: target realPath) ifTrue: [
            FileSystemError signalOn: self doing: action
                reason: target fullName printString, ' is inside it']
    ]
]

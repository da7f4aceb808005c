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
        [self store createDirectory: self] on: DirectoryExists do: [:madeMeanwhile | ]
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

    deleteIfAbsent: aBlock [ ^self ownEntry ifNil: [aBlock value] ifNotNil: [self delete] ]
    ensureDelete [ self deleteIfAbsent: [] ]

    deleteAll [
        self isTrueDirectory ifTrue: [self deleteAllChildren].
        self delete
    ]

    deleteAllChildren [ self children do: [:each | each deleteAll] ]
    ensureDeleteAll [ self ownEntry ifNotNil: [self deleteAll] ]
    ensureDeleteAllChildren [ self exists ifTrue: [self deleteAllChildren] ]

    "Copying and moving, within a file system or between two. Nothing is ever written over."

    copyTo: aReference [
        "Copy a file, with its permissions. For a directory, only make the new one."
        | target |
        target := self referenceFor: aReference.
        self isDirectory ifTrue: [^target ensureCreateDirectory].
        self use: (self store openToRead: self) in: [:source |
            target mustBeAbsent binaryWriteStreamDo: [:copy |
                target permissions: self permissions.
                [source atEnd] whileFalse: [copy nextPutAll: (source next: 65536)]]]
    ]

    copyAllTo: aReference [
        "Copy a file, or a directory with all that is below it. Links inside are copied as links."
        | target originals isNew |
        target := self referenceFor: aReference.
        self isDirectory ifFalse: [^self copyTo: target].
        self mustNotContain: target doing: 'copy'.
        originals := self children.
        isNew := target exists not.
        target ensureCreateDirectory.
        originals do: [:each | each replicateAs: target / each basename].
        isNew ifTrue: [target permissions: self permissions]
    ]

    moveTo: aReference [
        "Move to a new name, or into a directory that exists. The receiver follows its file."
        | target |
        target := self referenceFor: aReference.
        target isDirectory ifTrue: [target := target / self basename].
        self ownEntry ifNil: [FileDoesNotExistException signalOn: self doing: 'move'].
        self mustNotContain: target doing: 'move'.
        target parent ensureCreateDirectory.
        self relocateTo: target
    ]

    renameTo: aString [ self relocateTo: self asAbsolute parent / aString ]

    "Private"

    relocateTo: target [
        target mustBeAbsent.
        (target fileSystem = self fileSystem and: [self store rename: self to: target]) ifFalse: [
            self replicateAs: target.
            self deleteAll].
        self follow: target resolve
    ]

    replicateAs: target [
        self isSymlink
            ifTrue: [target createSymlinkTo: self targetPath]
            ifFalse: [self copyAllTo: target]
    ]

    follow: aFileReference [ "Only a FileReference can come to name another place." ]

    mustBeDirectory [ self isDirectory ifFalse: [DirectoryDoesNotExist signalWith: self] ]

    mustBeAbsent [
        self ownEntry ifNil: [^self].
        (self isDirectory ifTrue: [DirectoryExists] ifFalse: [FileExists])
            signalOn: self doing: 'create'
    ]

    mustNotContain: target doing: action [
        (self contains: target) ifTrue: [
            FileSystemError signalOn: self doing: action
                reason: target fullName printString, ' is inside it']
    ]
]

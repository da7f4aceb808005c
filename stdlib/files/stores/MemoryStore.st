FileSystemStore subclass: MemoryStore [
    "Files that live in the heap, for tests. They fail as those on disk do. There are no links, and
     permissions are recorded but not enforced."
    | root |

    initialize [ root := MemoryFileSystemDirectory new ]

    isDisk [ ^false ]
    referencePrefix [ ^'memory://' ]
    workingDirectoryPath [ ^Path root ]

    "Asking"

    entryOf: aReference followingLinks: aBoolean [
        ^(self existing: aReference doing: 'find') entryFor: aReference
    ]

    entryOrNilOf: aReference followingLinks: aBoolean [
        ^(self nodeAt: (self realPathOf: aReference)) ifNotNil: [:node | node entryFor: aReference]
    ]

    childNamesOf: aReference [
        | node |
        node := self nodeAt: (self realPathOf: aReference).
        node ifNil: [^DirectoryDoesNotExist signalOn: aReference doing: 'list'].
        node isDirectory ifFalse: [^self notDirectory: aReference doing: 'list'].
        ^node names
    ]

    targetOf: aReference [ ^self noLinks: aReference doing: 'follow' ]

    allows: aReference rights: anInteger [
        ^aReference exists and: [aReference permissions posixPermission anyMask: anInteger << 6]
    ]

    "Opening"

    openToRead: aReference [
        ^(MemoryFileStream on: aReference writable: false)
            setFile: (self file: aReference doing: 'read')
    ]

    openToWrite: aReference [ ^(self writeStreamOn: aReference) keepOldBytes ]
    openToAppend: aReference [ ^(self writeStreamOn: aReference) beAppending ]

    openToReplace: aReference [
        | draft |
        aReference exists
            ifTrue: [self file: aReference doing: 'write']
            ifFalse: [self parentOf: aReference doing: 'write'].
        draft := MemoryFileSystemFile new.
        ^(MemoryFileStream on: aReference writable: true) setFile: draft; whenClosedDo: [
            (self openToWrite: aReference) closeAfter: [:out | out nextPutAll: draft contents]]
    ]

    openToCreate: aReference [ ^self openToWrite: aReference mustBeAbsent ]

    "Changing"

    createDirectory: aReference private: aBoolean [
        self add: MemoryFileSystemDirectory new as: aReference mustBeAbsent doing: 'create'
    ]

    createLink: aReference to: aPath [ self noLinks: aReference doing: 'create' ]

    copySpecial: aReference to: copy [
        aReference isSymlink ifTrue: [^self noLinks: copy doing: 'create'].
        FileSystemError signalOn: aReference doing: 'copy' reason: 'It is not a regular file'
    ]

    setTimesOf: aReference from: anEntry [
        (self existing: aReference doing: 'set the times of')
            modificationTime: anEntry modificationTime
    ]

    delete: aReference [
        aReference hasChildren ifTrue: [^DirectoryIsNotEmpty signalOn: aReference doing: 'delete'].
        self remove: aReference doing: 'delete'
    ]

    setPermissionsOf: aReference to: bits [
        (self existing: aReference doing: 'set the permissions of') permissions: bits
    ]

    rename: aReference to: target replacing: aBoolean [
        aBoolean ifFalse: [target mustBeAbsent].
        aReference mustNotContain: target doing: 'move'.
        self add: (self existing: aReference doing: 'move') as: target doing: 'create'.
        self remove: aReference doing: 'move'.
        ^true
    ]

    "Private"

    writeStreamOn: aReference [
        aReference exists ifFalse: [
            self add: MemoryFileSystemFile new as: aReference doing: 'write'].
        ^(MemoryFileStream on: aReference writable: true)
            setFile: (self file: aReference doing: 'write')
    ]

    nodeAt: aPath [
        ^aPath segments inject: root into: [:node :name | (node childAt: name) ifNil: [^nil]]
    ]

    existing: aReference doing: action [
        ^(self nodeAt: (self realPathOf: aReference))
            ifNil: [FileDoesNotExistException signalOn: aReference doing: action]
    ]

    file: aReference doing: action [
        | node |
        node := self existing: aReference doing: action.
        node isDirectory ifFalse: [^node].
        ^FileException signalOn: aReference doing: action reason: 'Is a directory'
    ]

    parentOf: aReference doing: action [
        | parent |
        parent := self nodeAt: (self realPathOf: aReference) parent.
        parent ifNil: [^FileDoesNotExistException signalOn: aReference doing: action].
        ^parent isDirectory ifTrue: [parent] ifFalse: [self notDirectory: aReference doing: action]
    ]

    add: aNode as: aReference doing: action [
        (self parentOf: aReference doing: action)
            childAt: (self realPathOf: aReference) basename put: aNode
    ]

    remove: aReference doing: action [
        | path |
        (self existing: aReference doing: action) == root ifTrue: [
            ^CannotDeleteFileException signalOn: aReference doing: action reason: 'It is the root'].
        path := self realPathOf: aReference.
        (self nodeAt: path parent) removeChildAt: path basename
    ]

    notDirectory: aReference doing: action [
        ^DirectoryDoesNotExist signalOn: aReference doing: action reason: 'Not a directory'
    ]

    noLinks: aReference doing: action [
        ^FileSystemError signalOn: aReference doing: action
            reason: 'A file system in memory has no links'
    ]
]

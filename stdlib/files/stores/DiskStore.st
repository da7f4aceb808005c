FileSystemStore subclass: DiskStore [
    "The operating system's files. A primitive answers a negative number when it is refused."

    isDisk [ ^true ]
    referencePrefix [ ^'File @ ' ]
    = anObject [ ^self class == anObject class ]
    hash [ ^self class hash ]

    workingDirectoryPath [
        | name |
        name := self primWorkingDirectory.
        name isString ifTrue: [^Path from: name].
        ^FileSystemError signal: 'Cannot find the working directory: ', (OSError for: name) reason
    ]

    "Asking"

    entryOf: aReference followingLinks: aBoolean [
        | fields |
        fields := self primStatus: aReference fullName followingLinks: aBoolean.
        OSError check: fields on: aReference doing: 'find'.
        ^FileSystemDirectoryEntry reference: aReference fields: fields
    ]

    entryOrNilOf: aReference followingLinks: aBoolean [
        | fields |
        fields := self primStatus: aReference fullName followingLinks: aBoolean.
        fields isInteger ifTrue: [^nil].
        ^FileSystemDirectoryEntry reference: aReference fields: fields
    ]

    lacks: aReference followingLinks: aBoolean [
        | fields |
        fields := self primStatus: aReference fullName followingLinks: aBoolean.
        ^(OSError is: fields named: 'ENOENT') or: [OSError is: fields named: 'ENOTDIR']
    ]

    realPathOf: aReference [
        | name |
        name := self primRealPath: aReference fullName.
        ^name isString ifTrue: [Path from: name] ifFalse: [super realPathOf: aReference]
    ]

    childNamesOf: aReference [
        | listing batch names |
        listing := Endpoint opening: [self primList: aReference fullName].
        (OSError is: listing named: 'ENOENT') ifTrue: [
            ^DirectoryDoesNotExist signalOn: aReference doing: 'list'].
        OSError check: listing on: aReference doing: 'list'.
        names := OrderedCollection new.
        [(batch := self primTakeNames: listing) notNil] whileTrue: [names addAll: batch].
        ^names asArray
    ]

    targetOf: aReference [
        | name |
        name := self primLinkTarget: aReference fullName.
        ^Path from: (OSError check: name on: aReference doing: 'follow')
    ]

    allows: aReference rights: anInteger [ ^self primAllows: aReference fullName rights: anInteger ]

    "Opening"

    openToRead: aReference [ ^self open: aReference mode: 0 doing: 'read' ]
    openToWrite: aReference [ ^self open: aReference mode: 1 doing: 'write' ]
    openToAppend: aReference [ ^self open: aReference mode: 2 doing: 'write' ]
    openToReplace: aReference [ ^self open: aReference mode: 3 doing: 'write' ]
    openToCreate: aReference [ ^self open: aReference mode: 4 doing: 'write' ]

    "Changing"

    createDirectory: aReference private: aBoolean [
        OSError check: (self primCreateDirectory: aReference fullName private: aBoolean)
            on: aReference doing: 'create'
    ]

    createLink: aReference to: aPath [
        OSError check: (self primLink: aReference fullName to: aPath pathString)
            on: aReference doing: 'create'
    ]

    createHardLink: aReference to: file [
        OSError check: (self primHardLink: aReference fullName to: file fullName)
            on: aReference doing: 'create'
    ]

    copySpecial: aReference to: copy [
        OSError check: (self primCopySpecial: aReference fullName to: copy fullName)
            on: copy doing: 'create'
    ]

    copyAttributesOf: aReference to: copy [
        aReference store isDisk ifFalse: [^super copyAttributesOf: aReference to: copy].
        OSError check: (self primCopyAttributes: aReference fullName to: copy fullName)
            on: copy doing: 'set the attributes of'
    ]

    setTimesOf: aReference from: anEntry [
        | result |
        result := self perform: #primSetTimes:access:nanos:modification:nanos:
            withArguments: {aReference fullName} , anEntry timeFields.
        (OSError is: result named: 'EPERM') ifFalse: [
            OSError check: result on: aReference doing: 'set the times of']
    ]

    synchronize: aReference [
        OSError check: (self primSynchronize: aReference fullName) on: aReference doing: 'write'
    ]

    delete: aReference [
        OSError check: (self primDelete: aReference fullName) on: aReference doing: 'delete'
    ]

    setPermissionsOf: aReference to: bits [
        OSError check: (self primPermit: aReference fullName bits: bits)
            on: aReference doing: 'set the permissions of'
    ]

    rename: aReference to: target replacing: aBoolean [
        | result |
        result := self primRename: aReference fullName to: target fullName replacing: aBoolean.
        (OSError is: result named: 'EXDEV') ifTrue: [^false].
        OSError check: result on: aReference doing: 'move'.
        ^true
    ]

    "Private"

    open: aReference mode: anInteger doing: action [
        | handle |
        handle := Endpoint opening: [self primOpen: aReference fullName mode: anInteger].
        OSError check: handle on: aReference doing: action.
        ^(BinaryFileStream on: aReference writable: anInteger > 0) setHandle: handle
    ]

    badName: aString [
        ^IllegalName signal: 'A file name cannot hold a NUL character: ', aString printString
    ]

    "Primitives"

    primWorkingDirectory [
        <primitive: 'diskWorkingDirectory'>
        ^self primitiveFailed
    ]

    primStatus: name followingLinks: aBoolean [
        <primitive: 'diskStatus'>
        ^self badName: name
    ]

    primRealPath: name [
        <primitive: 'diskRealPath'>
        ^self badName: name
    ]

    primTakeNames: listing [
        <primitive: 'diskTakeNames'>
        ^self primitiveFailed
    ]

    primList: name [
        <primitive: 'diskList'>
        ^self badName: name
    ]

    primLinkTarget: name [
        <primitive: 'diskLinkTarget'>
        ^self badName: name
    ]

    primAllows: name rights: anInteger [
        <primitive: 'diskAllows'>
        ^self badName: name
    ]

    primOpen: name mode: anInteger [
        <primitive: 'fileOpen'>
        ^self badName: name
    ]

    primCreateDirectory: name private: aBoolean [
        <primitive: 'diskCreateDirectory'>
        ^self badName: name
    ]

    primLink: name to: targetName [
        <primitive: 'diskCreateLink'>
        ^self badName: name, ' -> ', targetName
    ]

    primHardLink: name to: fileName [
        <primitive: 'diskCreateHardLink'>
        ^self badName: name
    ]

    primCopySpecial: original to: name [
        <primitive: 'diskCopySpecial'>
        ^self badName: name
    ]

    primCopyAttributes: original to: name [
        <primitive: 'diskCopyAttributes'>
        ^self badName: name
    ]

    primSetTimes: name access: access nanos: accessNanos modification: modification nanos: nanos [
        <primitive: 'diskSetTimes'>
        ^self badName: name
    ]

    primSynchronize: name [
        <primitive: 'diskSynchronize'>
        ^self badName: name
    ]

    primDelete: name [
        <primitive: 'diskDelete'>
        ^self badName: name
    ]

    primPermit: name bits: anInteger [
        <primitive: 'diskSetPermissions'>
        ^self badName: name
    ]

    primRename: name to: newName replacing: aBoolean [
        <primitive: 'diskRename'>
        ^self badName: name, ' -> ', newName
    ]
]

Object subclass: FileSystemDirectoryEntry [
    "What was known about a file or a directory at one moment.

     The fields are those of stat(2): mode, size, inode, links, user, group and device, then the
     times of modification, access, change and creation, each as seconds and nanoseconds.

     (FileSystem memory / 'a' contents: 'four') entry size >>> 4"
    | reference fields |

    FileSystemDirectoryEntry class >> reference: aReference fields: anArray [
        ^self new setReference: aReference fields: anArray
    ]

    setReference: aReference fields: anArray [
        reference := aReference resolve.
        fields := anArray
    ]

    "Its name"

    reference [ ^reference ]
    asFileReference [ ^reference ]
    basename [ ^reference basename ]
    name [ ^reference basename ]
    extension [ ^reference extension ]
    fullName [ ^reference fullName ]
    pathSegments [ ^reference pathSegments ]
    contents [ ^reference contents ]
    readStream [ ^reference readStream ]

    "Its kind"

    isDirectory [ ^self kind = 8r04 ]
    isRegular [ ^self kind = 8r10 ]
    isSymlink [ ^reference isSymlink ]

    describesLink [
        "Answer whether the fields are a link's own, rather than those of what it leads to."
        ^self kind = 8r12
    ]

    isFile [
        "Devices and pipes are files too."
        ^self isDirectory not
    ]

    "Its attributes"

    permissions [ ^FileSystemPermission posixPermissions: ((fields at: 1) bitAnd: 8r777) ]
    size [ ^fields at: 2 ]
    inode [ ^fields at: 3 ]
    numberOfHardLinks [ ^fields at: 4 ]
    uid [ ^fields at: 5 ]
    gid [ ^fields at: 6 ]
    deviceId [ ^fields at: 7 ]
    modificationTime [ ^self timeAt: 8 ]
    accessTime [ ^self timeAt: 10 ]
    changeTime [ ^self timeAt: 12 ]
    creationTime [ ^self timeAt: 14 ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: reference; nextPut: $)
    ]

    "Private"

    identity [ ^{self deviceId. self inode} ]

    isSameFileAs: anEntry [
        reference fileSystem = anEntry reference fileSystem ifFalse: [^false].
        ^reference store isDisk
            ifTrue: [self identity = anEntry identity]
            ifFalse: [reference realPath = anEntry reference realPath]
    ]

    timeFields [
        "Answer the seconds and nanoseconds of access, and then of modification."
        ^#(10 11 8 9) collect: [:index | fields at: index]
    ]

    kind [ ^(fields at: 1) >> 12 ]

    timeAt: index [
        ^(DateAndTime fromUnixTime: (fields at: index))
            + (Duration nanoSeconds: (fields at: index + 1))
    ]
]

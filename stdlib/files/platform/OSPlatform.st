Object subclass: OSPlatform [
    "The operating system that the program runs on, which is Linux.

     OSPlatform current lineEnding >>> String lf"
    Current := nil.

    OSPlatform class >> current [ ^Current ifNil: [Current := self new] ]

    isUnix [ ^true ]
    isUnix64 [ ^true ]
    isUnix32 [ ^false ]
    isLinux [ ^true ]
    isMacOS [ ^false ]
    isMacOSX [ ^false ]
    isWindows [ ^false ]
    isWin32 [ ^false ]
    isWin64 [ ^false ]
    family [ ^#Unix ]
    platformFamily [ ^self family ]

    name [
        "Answer what Pharo does on Linux."
        ^'unix'
    ]

    platformName [ ^self name ]
    version [ ^self identification at: 2 ]
    subtype [ ^self identification at: 3 ]
    hostName [ ^self identification at: 4 ]
    lineEnding [ ^String lf ]
    environment [ ^OSEnvironment current ]
    currentWorkingDirectoryPath [ ^FileSystem workingDirectory fullName ]

    processId [
        <primitive: 'platformProcessId'>
        ^self primitiveFailed
    ]

    "Private"

    identification [
        <primitive: 'platformIdentification'>
        ^self primitiveFailed
    ]
]

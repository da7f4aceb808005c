AbstractFileReference subclass: FileLocator [
    "A path from a well-known place, which is looked up each time that it is used.

     (FileLocator home / 'notes.txt') printString >>> '{home}/notes.txt'"
    | origin path |

    FileLocator class >> origin: aSymbol [ ^self origin: aSymbol path: Path workingDirectory ]
    FileLocator class >> origin: aSymbol path: aPath [ ^self new setOrigin: aSymbol path: aPath ]

    FileLocator class >> root [ ^FileSystem disk root ]
    FileLocator class >> workingDirectory [ ^self origin: #workingDirectory ]
    FileLocator class >> cwd [ ^self workingDirectory ]
    FileLocator class >> home [ ^self origin: #home ]
    FileLocator class >> temp [ ^self origin: #temp ]
    FileLocator class >> cache [ ^self origin: #cache ]
    FileLocator class >> preferences [ ^self origin: #preferences ]
    FileLocator class >> userData [ ^self origin: #userData ]
    FileLocator class >> documents [ ^self origin: #documents ]
    FileLocator class >> desktop [ ^self origin: #desktop ]

    FileLocator class >> imageDirectory [
        "There is no image. Code that keeps its files beside one gets the working directory."
        ^self workingDirectory
    ]

    FileLocator class >> localDirectory [ ^self workingDirectory ]

    setOrigin: aSymbol path: aPath [
        origin := aSymbol.
        path := aPath
    ]

    origin [ ^origin ]
    path [ ^path ]
    withPath: aPath [ ^self class origin: origin path: aPath ]

    resolve [
        "A leading .. climbs from the origin, so that the parent of a place has a name."
        | start |
        start := path isAbsolute ifTrue: [FileSystem disk root] ifFalse: [self place].
        ^path segments inject: start into: [:reference :name |
            name = '..' ifTrue: [reference parent] ifFalse: [reference / name]]
    ]

    = anObject [
        ^self class == anObject class and: [origin = anObject origin and: [path = anObject path]]
    ]

    hash [ ^origin hash bitXor: path hash ]

    printOn: aStream [
        aStream nextPut: ${; nextPutAll: origin; nextPut: $}.
        path do: [:each | aStream nextPut: $/; nextPutAll: each]
    ]

    "Private"

    place [
        origin = #workingDirectory ifTrue: [^FileSystem disk workingDirectory].
        (#(vmBinary image) includes: origin) ifTrue: [^'/proc/self/exe' asFileReference realPath asFileReference].
        origin = #vmDirectory ifTrue: [^self class vmBinary resolve parent].
        origin = #temp ifTrue: [^self variable: 'TMPDIR' or: ['/tmp' asFileReference]].
        origin = #home ifTrue: [^self variable: 'HOME' or: [self unknown: 'HOME is not set']].
        origin = #cache ifTrue: [^self variable: 'XDG_CACHE_HOME' orInHome: '.cache'].
        origin = #preferences ifTrue: [^self variable: 'XDG_CONFIG_HOME' orInHome: '.config'].
        origin = #userData ifTrue: [^self variable: 'XDG_DATA_HOME' orInHome: '.local/share'].
        origin = #documents ifTrue: [^self variable: 'XDG_DOCUMENTS_DIR' orInHome: 'Documents'].
        origin = #desktop ifTrue: [^self variable: 'XDG_DESKTOP_DIR' orInHome: 'Desktop'].
        ^self unknown: 'there is no such place'
    ]

    variable: name or: aBlock [
        | value |
        value := OSEnvironment current at: name ifAbsent: [''].
        ^value isEmpty ifTrue: [aBlock value] ifFalse: [value asFileReference asAbsolute]
    ]

    variable: name orInHome: aString [
        ^self variable: name or: [FileLocator home resolve / aString]
    ]

    unknown: reason [ ^FileSystemError signal: 'Cannot find ', self printString, ': ', reason ]
]

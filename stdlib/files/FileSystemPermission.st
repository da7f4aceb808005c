Object subclass: FileSystemPermission [
    "Who may read, write and execute a file.

     (FileSystemPermission posixPermissions: 8r640) printString >>> 'rw-r-----'"
    | posixPermission |

    FileSystemPermission class >> posixPermissions: anInteger [ ^self new setBits: anInteger ]

    setBits: anInteger [
        (anInteger isInteger and: [anInteger between: 0 and: 8r777]) ifFalse: [
            ^self error: 'Permissions go from 0 to 8r777, so cannot be ', anInteger printString].
        posixPermission := anInteger
    ]

    posixPermission [ ^posixPermission ]
    ownerRead [ ^posixPermission anyMask: 8r400 ]
    ownerWrite [ ^posixPermission anyMask: 8r200 ]
    ownerExecute [ ^posixPermission anyMask: 8r100 ]
    groupRead [ ^posixPermission anyMask: 8r040 ]
    groupWrite [ ^posixPermission anyMask: 8r020 ]
    groupExecute [ ^posixPermission anyMask: 8r010 ]
    otherRead [ ^posixPermission anyMask: 8r004 ]
    otherWrite [ ^posixPermission anyMask: 8r002 ]
    otherExecute [ ^posixPermission anyMask: 8r001 ]
    isReadable [ ^self ownerRead ]
    isWritable [ ^self ownerWrite ]

    = anObject [ ^self class == anObject class and: [posixPermission = anObject posixPermission] ]
    hash [ ^posixPermission hash ]

    printOn: aStream [
        'rwxrwxrwx' withIndexDo: [:letter :index |
            aStream nextPut:
                ((posixPermission anyMask: 512 >> index) ifTrue: [letter] ifFalse: [$-])]
    ]
]

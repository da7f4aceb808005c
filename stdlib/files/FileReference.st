AbstractFileReference subclass: FileReference [
    "A path in a file system: the usual way to reach a file.

     ('/tmp' asFileReference / 'notes', 'txt') printString >>> 'File @ /tmp/notes.txt'"
    | filesystem path |

    FileReference class >> fileSystem: aFileSystem path: aPath [
        ^self new setFileSystem: aFileSystem path: aPath
    ]

    FileReference class >> / aString [ ^FileSystem disk / aString ]

    FileReference class >> newTempFilePrefix: prefix suffix: suffix [
        "Answer an unused name, which cannot be guessed, in the directory for temporary files."
        ^FileLocator temp resolve / (prefix, UUID new asString, suffix)
    ]

    setFileSystem: aFileSystem path: aPath [
        filesystem := aFileSystem.
        path := aPath
    ]

    resolve [ ^self ]
    path [ ^path ]
    fileSystem [ ^filesystem ]
    withPath: aPath [ ^FileReference fileSystem: filesystem path: aPath ]

    = anObject [
        ^self class == anObject class and: [
            filesystem = anObject fileSystem and: [self absolutePath = anObject absolutePath]]
    ]

    hash [ ^self absolutePath hash ]
    keyedHashOfContents [ ^self absolutePath keyedHash ]

    printOn: aStream [
        aStream nextPutAll: self store referencePrefix.
        path printPathOn: aStream
    ]

    "Private"

    follow: aFileReference [
        self setFileSystem: aFileReference fileSystem path: aFileReference path
    ]
]

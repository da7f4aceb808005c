FileLocator extend [
    "There is no image. Its folder is the working directory, and its file the program."

    FileLocator class >> vmBinary [ ^self origin: #vmBinary ]
    FileLocator class >> vmDirectory [ ^self origin: #vmDirectory ]
    FileLocator class >> image [ ^self origin: #image ]

    FileLocator class >> fromString: aString ifNone: aBlock [ ^self fromPath: aString asPath ifNone: aBlock ]

    FileLocator class >> fromPath: aPath ifNone: aBlock [
        "Answer it from the deepest of the well-known places that holds it."
        | places |
        places := #(home cache preferences userData documents desktop temp workingDirectory)
            collect: [:each | self origin: each]
            thenSelect: [:each | each resolve path = aPath or: [each resolve path contains: aPath]].
        places isEmpty ifTrue: [^aBlock value].
        ^(places detectMax: [:each | each resolve path size]) in: [:place | place withPath: (aPath relativeTo: place resolve path)]
    ]

    renameTo: aString [
        super renameTo: aString.
        path := path parent / aString
    ]
]

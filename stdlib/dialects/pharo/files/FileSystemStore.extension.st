FileSystemStore extend [
    pathFromString: aString [ ^Path from: aString ]
    createFile: aPath [ ((FileSystem store: self) referenceTo: aPath) ensureCreateFile ]
]

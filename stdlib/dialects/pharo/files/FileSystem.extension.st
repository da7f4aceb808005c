FileSystem extend [
    resolveString: aString [ ^self resolve: aString ]
    copyFrom: aStream to: aPath [ (self referenceTo: aPath) mustBeAbsent binaryWriteStreamDo: [:out | out nextPutAll: aStream upToEnd] ]
    copyAndDelete: aPath to: aReference [ ^(self referenceTo: aPath) copyTo: aReference; delete; yourself ]
    directoriesAt: aPath do: aBlock [ (self referenceTo: aPath) directories do: aBlock ]
    filesAt: aPath do: aBlock [ (self referenceTo: aPath) files do: aBlock ]
    open: aPath writable: aBoolean [ ^(self referenceTo: aPath) openWritable: aBoolean ]
]

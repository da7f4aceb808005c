FileSystemDirectoryEntry extend [
    isPipe [ ^self kind = 8r01 ]
]

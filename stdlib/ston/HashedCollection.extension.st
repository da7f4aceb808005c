HashedCollection extend [
    stonPostReferenceResolution [ self rehash ]
]

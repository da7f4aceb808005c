FileException subclass: FileSystemError [
    "The shape of the tree, or of a name, does not allow what was asked."
]

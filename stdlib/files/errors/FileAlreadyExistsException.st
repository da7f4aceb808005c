FileException subclass: FileAlreadyExistsException [
    "A file was to be made under a name that is taken."

    FileAlreadyExistsException class >> usualReason [ ^'File exists' ]
]

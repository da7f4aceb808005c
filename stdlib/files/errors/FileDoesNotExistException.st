FileException subclass: FileDoesNotExistException [
    "There is no file of this name."

    FileDoesNotExistException class >> usualReason [ ^'No such file or directory' ]
]

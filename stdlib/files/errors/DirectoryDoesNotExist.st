FileSystemError subclass: DirectoryDoesNotExist [
    "A directory was needed, and there is none of this name."

    DirectoryDoesNotExist class >> usualReason [ ^'No such directory' ]
]

FileSystemError subclass: DirectoryExists [
    "Something was to be made under the name of a directory."

    DirectoryExists class >> usualReason [ ^'Directory exists' ]
]

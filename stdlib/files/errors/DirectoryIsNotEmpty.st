FileSystemError subclass: DirectoryIsNotEmpty [
    "A directory must be empty for delete. Use deleteAll to take its children too."

    DirectoryIsNotEmpty class >> usualReason [ ^'Directory not empty' ]
]

FileException subclass: CannotDeleteFileException [
    "A file or a directory is there, but may not be deleted."
]

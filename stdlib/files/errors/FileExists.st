FileAlreadyExistsException subclass: FileExists [
    "The kind of FileAlreadyExistsException that is signalled. Pharo code catches either."
]

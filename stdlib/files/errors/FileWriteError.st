FileException subclass: FileWriteError [
    "Bytes did not reach their file, as when the disk is full."
]

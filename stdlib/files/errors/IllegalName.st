FileSystemError subclass: IllegalName [
    "No file can have this name."
]

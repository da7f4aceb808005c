NetworkError subclass: ConnectionRefused [
    "Nothing listens on that port."
]

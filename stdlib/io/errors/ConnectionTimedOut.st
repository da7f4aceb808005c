NetworkError subclass: ConnectionTimedOut [
    "The other end did not answer in the time allowed."
]

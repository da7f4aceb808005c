NetworkError subclass: ConnectionClosed [
    "The socket has been closed at this end, or reset by the other."
]

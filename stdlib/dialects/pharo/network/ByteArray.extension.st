ByteArray extend [
    asSocketAddress [ ^SocketAddress withAll: self ]
]

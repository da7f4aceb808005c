StreamWrapper subclass: ZnFastLineReader [
    "Pharo's name for reading a stream by lines, which every stream here can do itself."

    nextLine [ ^stream nextLine ]
]

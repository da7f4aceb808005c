StreamWrapper subclass: ZnBufferedReadWriteStream [
    "Pharo's way to read and write one stream by turns. Ours do their own buffering."

    sizeBuffer: count [ ]
    peek [ ^stream peek ]
    next [ ^stream next ]
    next: count [ ^stream next: count ]
    upToEnd [ ^stream upToEnd ]
    contents [ ^stream contents ]
    skip: count [ stream skip: count ]
    nextPut: anObject [ ^stream nextPut: anObject ]
    nextPutAll: aCollection [ ^stream nextPutAll: aCollection ]
    flush [ stream flush ]
]

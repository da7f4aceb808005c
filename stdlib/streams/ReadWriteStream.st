WriteStream subclass: ReadWriteStream [
    "A WriteStream that can read back what it holds, and whose contents run to the furthest write.

     ((ReadWriteStream on: String new) nextPutAll: 'abc'; reset; next) >>> $a"

    next [ ^position < readLimit ifTrue: [ collection at: (position := position + 1) ] ]
    contents [ ^collection copyFrom: 1 to: self size ]
    readStream [ ^ReadStream on: collection from: 1 to: self size ]
]

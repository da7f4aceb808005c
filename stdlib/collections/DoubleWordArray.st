ArrayedCollection subclass: DoubleWordArray [
    "A fixed number of unsigned 64-bit integers.

     (DoubleWordArray new: 2 withAll: 5000000000) sum >>> 10000000000"
    <shape: #doubleWord>

    byteSize [ ^self size * 8 ]
]

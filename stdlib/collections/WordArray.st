ArrayedCollection subclass: WordArray [
    "A fixed number of unsigned 32-bit integers.

     (WordArray with: 16rFFFFFFFF) first >>> 4294967295"
    <shape: #word>

    byteSize [ ^self size * 4 ]
]

Symbol subclass: ByteSymbol [
    "A Symbol whose characters each fit a byte.

     #size class >>> ByteSymbol"

    species [ ^ByteString ]
    isByteString [ ^true ]
]

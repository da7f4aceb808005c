String subclass: ByteString [
    "A String stored as one byte for each character, which covers Latin-1.

     'café' class >>> ByteString"

    isByteString [ ^true ]
    asByteString [ ^self ]
]

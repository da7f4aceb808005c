Object subclass: CRC [
    "Cyclic redundancy checks of a collection of bytes: CRC-16/ARC, and the CRC-32 of zip and PNG.

     (CRC crc16FromCollection: '123456789') >>> 16rBB3D
     (CRC crc32FromCollection: '123456789') >>> 16rCBF43926"

    CRC class >> crc16FromCollection: bytes [ ^self divide: bytes by: 16rA001 startingWith: 0 ]

    CRC class >> crc32FromCollection: bytes [
        ^(self divide: bytes by: 16rEDB88320 startingWith: 16rFFFFFFFF) bitXor: 16rFFFFFFFF
    ]

    "Private"

    CRC class >> divide: bytes by: polynomial startingWith: initial [
        "The lowest bit comes first, so the polynomial is written backwards."
        ^bytes asByteArray inject: initial into: [:previous :byte | | remainder |
            remainder := previous bitXor: byte.
            1 to: 8 do: [:bit | remainder := remainder >> 1 bitXor: (remainder & 1) * polynomial].
            remainder]
    ]
]

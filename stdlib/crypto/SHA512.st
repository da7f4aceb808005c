HashFunction subclass: SHA512 [
    "SHA-2 with 512 bits.

     ((SHA512 hashMessage: '') hex first: 8) >>> 'cf83e135'"

    SHA512 class >> algorithm [ ^'SHA512' ]
    SHA512 class >> hashSize [ ^64 ]
    SHA512 class >> blockSize [ ^128 ]
]

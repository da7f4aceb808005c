HashFunction subclass: SHA256 [
    "SHA-2 with 256 bits. For a password, use PasswordHash.

     ((SHA256 hashMessage: '') hex first: 8) >>> 'e3b0c442'"

    SHA256 class >> algorithm [ ^'SHA256' ]
    SHA256 class >> hashSize [ ^32 ]
]

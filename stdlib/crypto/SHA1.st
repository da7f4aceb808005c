HashFunction subclass: SHA1 [
    "Only for formats that demand it: two messages with one hash have been made.

     ((SHA1 hashMessage: '') hex first: 8) >>> 'da39a3ee'"

    SHA1 class >> algorithm [ ^'SHA1' ]
    SHA1 class >> hashSize [ ^20 ]
]

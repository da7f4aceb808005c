HashFunction subclass: MD5 [
    "Only for formats that demand it: anyone can make two messages with one hash.

     ((MD5 hashMessage: '') hex first: 8) >>> 'd41d8cd9'"

    MD5 class >> algorithm [ ^'MD5' ]
    MD5 class >> hashSize [ ^16 ]
]

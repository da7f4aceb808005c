ByteArray extend [
    stonOn: writer [ writer writeObject: self listSingleton: self hex ]

    ByteArray class >> fromSton: reader [
        | bytes |
        bytes := ByteArray readHexFrom: reader parseText.
        ^(self new: bytes size) replaceFrom: 1 to: bytes size with: bytes startingAt: 1
    ]
]

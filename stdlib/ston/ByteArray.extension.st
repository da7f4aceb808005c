ByteArray extend [
    stonOn: writer [ writer writeObject: self listSingleton: self hex ]

    ByteArray class >> fromSton: reader [
        | text bytes |
        text := reader parseText.
        bytes := [ByteArray readHexFrom: text] on: Error do: [:bad | reader error: bad messageText].
        ^(self new: bytes size) replaceFrom: 1 to: bytes size with: bytes startingAt: 1
    ]
]

UUID extend [
    UUID class >> fromSton: reader [
        | uuid |
        uuid := super fromSton: reader.
        uuid size = 16 ifFalse: [reader error: 'a UUID has 32 hexadecimal digits'].
        ^uuid
    ]
]

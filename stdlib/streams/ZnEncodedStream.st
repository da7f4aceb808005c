StreamWrapper subclass: ZnEncodedStream [
    "A stream of characters over a stream of bytes, in UTF-8 unless told otherwise.
     Its position counts bytes."
    | encoder |

    ZnEncodedStream class >> on: bytes encoding: encoding [ ^(self on: bytes) encoding: encoding ]

    initialize [ encoder := ZnUTF8Encoder new ]
    encoder [ ^encoder ]
    encoder: anEncoder [
        "If a program has loaded Zinc itself, it may be one of Zinc's."
        encoder := ((anEncoder isKindOf: ZnCharacterEncoder)
            ifTrue: [anEncoder]
            ifFalse: [ZnCharacterEncoder newForEncoding: anEncoder identifier]) forOneText
    ]
    encoding: encoding [ self encoder: encoding asZnCharacterEncoder ]
    isBinary [ ^false ]
]

ZnUrl extend [
    stonOn: writer [ writer writeObject: self named: #URL listSingleton: self asString ]

    ZnUrl class >> fromSton: reader [
        | text |
        text := reader parseText.
        ^[self fromString: text]
            on: ZnCharacterEncodingError do: [:error | reader error: error messageText]
    ]
]

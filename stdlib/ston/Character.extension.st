Character extend [
    stonOn: writer [ writer writeObject: self listSingleton: self asString ]

    Character class >> fromSton: reader [
        | text |
        text := reader parseText.
        text size = 1 ifFalse: [reader error: text printString , ' is not one character'].
        ^text first
    ]
]

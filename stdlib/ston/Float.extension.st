Float extend [
    stonOn: writer [ writer writeFloat: self ]

    Float class >> fromSton: reader [
        | name |
        name := reader parseListSingleton.
        name isNumber ifTrue: [^name asFloat].
        (#(nan infinity negativeInfinity) includes: name) ifFalse: [
            reader error: 'there is no Float named ' , name printString].
        ^Float perform: name asSymbol
    ]
]

DateAndTime extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: DateAndTime.
        writer writeObject: self listSingleton: self stonText
    ]

    stonText [
        "A named zone follows in brackets, as in RFC 9557."
        self hasNamedZone ifFalse: [^self printString].
        ^self printString , '[' , zone name , ']'
    ]

    DateAndTime class >> fromSton: reader [ ^self fromStonText: reader parseText ]

    DateAndTime class >> fromStonText: text [
        (text endsWith: ']') ifFalse: [^self fromString: text].
        ^(self fromString: (text copyUpTo: $[))
            inZone: (TimeZone named: (text copyAfter: $[) allButLast)
    ]
]

DateAndTime extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: DateAndTime.
        writer writeObject: self listSingleton: self printString
    ]

    DateAndTime class >> fromSton: reader [ ^self fromString: reader parseText ]
]

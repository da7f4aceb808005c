Time extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: Time.
        writer writeObject: self listSingleton: (String streamContents: [:out |
            self print24: true showSeconds: true on: out])
    ]

    Time class >> fromSton: reader [ ^self fromString: reader parseText ]
]

"before.st without its waste: no buffer that nobody reads, and one check for each connection."

Object subclass: Formatter [
    format: amount [ ^amount printString ]
]

Object subclass: Connection [
    | certificate sent |
    initialize [
        certificate := (1 to: 40) asArray.
        sent := WriteStream on: String new.
        self verify
    ]

    verify [
        (certificate inject: 0 into: [:sum :each | sum + each]) = 820
            ifFalse: [self error: 'bad certificate']
    ]

    send: aString [ sent nextPutAll: aString ]

    sentSize [ ^sent position ]
]

connection := Connection new.
formatter := Formatter new.
1 to: 20000 do: [:amount | connection send: (formatter format: amount)].
connection sentSize printNl

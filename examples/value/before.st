"A client that wastes work in two ways. `spyglass value before.st` finds both, and after.st has them
 mended."

Object subclass: Formatter [
    format: amount [
        | buffer |
        buffer := WriteStream on: String new.
        buffer nextPutAll: 'amount due, in cents, taxes included: '; print: amount.
        20 timesRepeat: [buffer nextPut: $.].
        ^amount printString
    ]
]

Object subclass: Connection [
    | certificate sent |
    initialize [
        certificate := (1 to: 40) asArray.
        sent := WriteStream on: String new
    ]

    verify [
        (certificate inject: 0 into: [:sum :each | sum + each]) = 820
            ifFalse: [self error: 'bad certificate']
    ]

    send: aString [
        self verify.
        sent nextPutAll: aString
    ]

    sentSize [ ^sent position ]
]

connection := Connection new.
formatter := Formatter new.
1 to: 20000 do: [:amount | connection send: (formatter format: amount)].
connection sentSize printNl

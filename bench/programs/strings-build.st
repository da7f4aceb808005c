"String building: renders invoices as text, with streams, concatenation and printString."

Object subclass: Line [
    | product quantity price |
    product: aString quantity: anInteger price: cents [
        product := aString.
        quantity := anInteger.
        price := cents
    ]

    cost [ ^quantity * price ]
    label [ ^quantity printString, ' x ', product ]
]

Object subclass: Invoice [
    | number lines |
    Products := #('bolt' 'washer' 'hinge' 'door handle' 'padlock' 'wood screw' 'bracket').
    Invoice class >> numbered: anInteger [ ^self new number: anInteger ]

    number: anInteger [
        number := anInteger.
        lines := (1 to: 8) collect: [:n |
            Line new
                product: (Products atWrap: number + n)
                quantity: number * n \\ 40 + 1
                price: number * 37 + (n * 101) \\ 5000]
    ]

    title [ ^'Invoice ', number printString, ' for customer ', (number \\ 97) printString ]
    total [ ^lines inject: 0 into: [:sum :line | sum + line cost] ]

    money: cents [
        ^'$', (cents // 100) printString, '.', ((cents \\ 100) printString padLeftTo: 2 with: $0)
    ]

    printOn: aStream [
        aStream nextPutAll: self title asUppercase; lf.
        lines withIndexDo: [:line :n |
            aStream
                print: n;
                nextPutAll: '. ';
                nextPutAll: (line label padRightTo: 24 with: $.);
                nextPutAll: (self money: line cost);
                lf].
        aStream nextPutAll: 'Total: '; nextPutAll: (self money: self total)
    ]
]

total := 0.
1 to: 25000 do: [:number |
    | text |
    text := (Invoice numbered: number) printString.
    total := total + text size + (text atWrap: number) asInteger].
total = 9583931 ifFalse: [Error signal: 'wrong result'].

"JSON in and out: prints orders, parses them, totals them by customer, and prints and parses that."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: Shop [
    | dice |
    Products := #('kettle' 'lamp' 'Café table' 'rug' 'mirror "oval"' 'shelf' 'clock' 'stool').
    Cities := #('Oslo' 'Lyon' 'Köln' 'Porto' 'Leeds').

    initialize [ dice := Dice new ]

    item [
        ^Dictionary new
            at: 'product' put: (dice pick: Products);
            at: 'count' put: (dice roll: 5);
            at: 'price' put: (dice roll: 4000) / 4.0;
            yourself
    ]

    order: id [
        | customer |
        customer := Dictionary new.
        customer at: 'name' put: 'customer ' , (dice roll: 300) printString.
        customer at: 'city' put: (dice pick: Cities).
        ^Dictionary new
            at: 'id' put: id;
            at: 'customer' put: customer;
            at: 'paid' put: (dice roll: 4) > 1;
            at: 'note' put: ((dice roll: 3) = 1 ifTrue: ['Ring twice.' , String lf , 'Leave it at the door.']);
            at: 'items' put: ((1 to: (dice roll: 4)) collect: [:each | self item]);
            yourself
    ]

    summaryOf: orders [
        | totals |
        totals := Dictionary new.
        (orders select: [:each | each at: 'paid']) do: [:order | | entry |
            entry := totals at: ((order at: 'customer') at: 'name') ifAbsentPut: [
                Dictionary new at: 'spent' put: 0; at: 'orders' put: OrderedCollection new; yourself].
            (entry at: 'orders') add: (order at: 'id').
            (order at: 'items') do: [:each |
                entry at: 'spent' put: (entry at: 'spent') + ((each at: 'count') * (each at: 'price'))]].
        ^totals
    ]
]

shop := Shop new.
total := 0.
10 timesRepeat: [ | orders lines summary |
    orders := (1 to: 2500) collect: [:id | shop order: id].
    lines := orders collect: [:each | Json print: each].
    total := total + (lines count: [:each | ((Json parse: each) at: 'note') notNil]).
    summary := shop summaryOf: (Json parse: (Json print: orders)).
    (Json parse: (Json prettyPrint: summary)) do: [:each |
        total := total + (each at: 'spent') floor + (each at: 'orders') size]].
total = 70155648 ifFalse: [Error signal: 'wrong result']

"Queries over a million records: filters, groups, a join, distinct counts and rankings."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: Sale [
    | customer product region day amount |
    customer: id product: name region: place day: number amount: euros [
        customer := id.
        product := name.
        region := place.
        day := number.
        amount := euros
    ]

    customer [ ^customer ]
    product [ ^product ]
    region [ ^region ]
    day [ ^day ]
    amount [ ^amount ]
]

dice := Dice new.
products := (1 to: 2000) collect: [:each | 'product-' , each printString].
categories := Dictionary new.
products do: [:each | categories at: each put: (dice pick: #('tools' 'food' 'books' 'garden' 'toys'))].
sales := OrderedCollection new.
1000000 timesRepeat: [
    sales add: (Sale new
        customer: (dice roll: 50000) product: (dice pick: products) region: (dice pick: #('north' 'south' 'east' 'west'))
        day: (dice roll: 365) amount: (dice roll: 40000) / 4.0)].

total := 0.
(sales groupedBy: [:each | each region]) do: [:group |
    total := total + (group detectMax: [:each | each amount]) day + (group collect: [:each | each customer]) asSet size].

revenue := Dictionary new.
(sales select: [:each | each day between: 91 and: 180]) do: [:each | | key |
    key := (categories at: each product) , '/' , each region.
    revenue at: key put: (revenue at: key ifAbsent: [0]) + each amount].
total := total + (revenue at: revenue keys sorted first) floor.

spenders := (sales groupedBy: [:each | each customer]) associations
    collect: [:each | each key -> (each value sum: [:sale | sale amount])].
spenders sort: [:a :b | a value > b value or: [a value = b value and: [a key < b key]]].
total := total + ((spenders first: 100) sum: [:each | each key]).

large := (sales select: [:each | each amount > 9000]) sorted: [:a :b | a product <= b product].
total + (large at: large size // 2) product size + large size = 66182005 ifFalse: [Error signal: 'wrong result']

"Enumeration with non-local returns: a lending library answers questions about its shelves."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Book [
    | number author pages onLoan |
    number: anInteger author: anotherInteger pages: aCount [
        number := anInteger.
        author := anotherInteger.
        pages := aCount.
        onLoan := false
    ]

    number [ ^number ]
    author [ ^author ]
    pages [ ^pages ]
    isAvailable [ ^onLoan not ]
    lendOrReturn [ onLoan := onLoan not ]
]

Object subclass: Shelf [
    | books |
    initialize [ books := OrderedCollection new ]
    add: aBook [ books add: aBook ]
    booksDo: aBlock [ books do: aBlock ]
    holds: number [ ^books anySatisfy: [:book | book number = number] ]
    bookNumbered: number [ ^books detect: [:book | book number = number] ]

    pagesUpTo: limit [
        ^books inject: 0 into: [:sum :book |
            sum + book pages > limit ifTrue: [^sum].
            sum + book pages]
    ]
]

Object subclass: Library [
    | shelves |
    initialize [ shelves := OrderedCollection new ]
    addShelf [ ^shelves add: Shelf new ]
    booksDo: aBlock [ shelves do: [:shelf | shelf booksDo: aBlock] ]

    lendOrReturn: number [
        | shelf |
        shelf := shelves detect: [:each | each holds: number] ifNone: [^self].
        (shelf bookNumbered: number) lendOrReturn
    ]

    availableBy: author [
        self booksDo: [:book | (book author = author and: [book isAvailable]) ifTrue: [^book]].
        ^nil
    ]

    pagesUpTo: limit [ ^shelves inject: 0 into: [:sum :shelf | sum + (shelf pagesUpTo: limit)] ]
]

dice := Dice new.
library := Library new.
0 to: 7 do: [:row |
    | shelf |
    shelf := library addShelf.
    1 to: 12 do: [:n |
        shelf add: (Book new
            number: row * 12 + n
            author: (dice roll: 30)
            pages: (dice roll: 500))]].

total := 0.
80000 timesRepeat: [
    library lendOrReturn: (dice roll: 110).
    (library availableBy: (dice roll: 30)) ifNotNil: [:book | total := total + book number].
    total := total + (library pagesUpTo: (dice roll: 3000))].
total = 843052013 ifFalse: [Error signal: 'wrong result'].

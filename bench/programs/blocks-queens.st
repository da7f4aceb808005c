"Blocks as control flow: counts the ways to place ten queens, searching with anySatisfy:."

Object subclass: Queens [
    | columns |
    initialize [ columns := OrderedCollection new ]

    isAttacked: column [
        | distance |
        distance := columns size + 1.
        ^columns anySatisfy: [:other |
            distance := distance - 1.
            other = column or: [(other - column) abs = distance]]
    ]

    onBoardOf: n do: aBlock [
        columns size = n ifTrue: [^aBlock value].
        1 to: n do: [:column |
            (self isAttacked: column) ifFalse: [
                columns addLast: column.
                self onBoardOf: n do: aBlock.
                columns removeLast]]
    ]

    countOnBoardOf: n [
        | count |
        count := 0.
        self onBoardOf: n do: [count := count + 1].
        ^count
    ]
]

2 timesRepeat: [(Queens new countOnBoardOf: 10) = 724 ifFalse: [Error signal: 'wrong result']].

"The walk-through in docs/debugging.md. The total should be 87, and there is one mistake."
Object subclass: Invoice [
    | prices |
    initialize [ prices := OrderedCollection new ]
    add: price [ prices add: price ]
    total [
        | sum |
        sum := prices inject: 0 into: [:all :each | all + (self discounted: each)].
        ^sum
    ]
    discounted: price [
        "A tenth off anything from 20 up."
        | discount |
        discount := price > 20 ifTrue: [price // 10] ifFalse: [0].
        ^price - discount
    ]
]

invoice := Invoice new.
#(15 20 60) do: [:each | invoice add: each].
invoice total printNl

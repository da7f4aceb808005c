"Blocks given to the collection protocol: select, collect and inject."

Object subclass: Pipeline [
    sumOf: numbers scaledBy: factor [
        | evens scaled |
        evens := numbers select: [:each | each \\ 2 = 0].
        scaled := evens collect: [:each | each * factor].
        ^scaled inject: 0 into: [:sum :each | sum + each]
    ]

    run [
        | numbers total |
        numbers := (1 to: 1000) asArray.
        total := 0.
        1 to: 6000 do: [:factor | total := total + (self sumOf: numbers scaledBy: factor)].
        ^total
    ]
]

Pipeline new run = (500 * 501 * 6000 * 6001 / 2) ifFalse: [Error signal: 'wrong result'].

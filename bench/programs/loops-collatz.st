"Integer arithmetic and branches: the start of the longest Collatz sequence."

Object subclass: Collatz [
    bestStartBelow: limit [
        | best longest n steps |
        longest := 0.
        1 to: limit - 1 do: [:start |
            n := start.
            steps := 0.
            [n > 1] whileTrue: [
                n := n \\ 2 = 0 ifTrue: [n // 2] ifFalse: [3 * n + 1].
                steps := steps + 1].
            steps > longest ifTrue: [longest := steps. best := start]].
        ^best
    ]
]

(Collatz new bestStartBelow: 150000) = 142587 ifFalse: [Error signal: 'wrong result'].

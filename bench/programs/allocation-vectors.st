"Small immutable values that die at once."

Object subclass: Vector [
    | x y |
    Vector class >> x: a y: b [ ^self new setX: a y: b ]
    setX: a y: b [ x := a. y := b ]
    x [ ^x ]
    y [ ^y ]
    plus: other [ ^Vector x: x + other x y: y + other y ]
    times: factor [ ^Vector x: x * factor y: y * factor ]
]

Object subclass: Walk [
    steps: count [
        | position step |
        position := Vector x: 0 y: 0.
        step := Vector x: 1 y: 2.
        1 to: count do: [:i | position := position plus: (step times: i)].
        ^position
    ]
]

(Walk new steps: 1500000) y = (1500000 * 1500001) ifFalse: [Error signal: 'wrong result'].

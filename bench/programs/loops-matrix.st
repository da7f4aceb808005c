"Nested loops over nested arrays: the product of two matrices of integers."

Object subclass: Matrices [
    ofSize: n [
        "Each element is the sum of its two indices."
        ^(1 to: n) collect: [:i | (1 to: n) collect: [:j | i + j]]
    ]

    multiply: a by: b [
        | n product row result sum |
        n := a size.
        product := Array new: n.
        1 to: n do: [:i |
            row := a at: i.
            result := product at: i put: (Array new: n).
            1 to: n do: [:j |
                sum := 0.
                1 to: n do: [:k | sum := sum + ((row at: k) * ((b at: k) at: j))].
                result at: j put: sum]].
        ^product
    ]
]

matrix := Matrices new ofSize: 300.
square := Matrices new multiply: matrix by: matrix.
square first last = 22725200 ifFalse: [Error signal: 'wrong result'].

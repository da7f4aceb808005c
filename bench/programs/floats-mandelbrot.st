"Float arithmetic in temporaries: counts the points of a grid that are in the Mandelbrot set."

Object subclass: Mandelbrot [
    includesReal: a imaginary: b [
        | x y xx yy |
        x := y := xx := yy := 0.0.
        1 to: 100 do: [:step |
            y := 2.0 * x * y + b.
            x := xx - yy + a.
            xx := x * x.
            yy := y * y.
            xx + yy > 4.0 ifTrue: [^false]].
        ^true
    ]

    countOnGrid: n [
        | count |
        count := 0.
        0 to: n - 1 do: [:row |
            0 to: n - 1 do: [:column |
                (self includesReal: 2.0 * column / n - 1.5 imaginary: 2.0 * row / n - 1.0)
                    ifTrue: [count := count + 1]]].
        ^count
    ]
]

(Mandelbrot new countOnGrid: 600) = 139169 ifFalse: [Error signal: 'wrong result'].

"Floats in objects: five bodies pull on one another, and their momentum must not change."

Object subclass: Body [
    | x y vx vy mass |
    x [ ^x ]
    y [ ^y ]
    mass [ ^mass ]
    momentum [ ^mass * vy ]

    mass: aFloat x: position speed: speed [
        mass := aFloat.
        x := position.
        y := vx := 0.0.
        vy := speed
    ]

    fallTowards: other for: dt [
        | dx dy squared pull |
        dx := other x - x.
        dy := other y - y.
        squared := dx * dx + (dy * dy).
        pull := dt * other mass / (squared * squared sqrt).
        vx := vx + (dx * pull).
        vy := vy + (dy * pull)
    ]

    moveFor: dt [
        x := x + (vx * dt).
        y := y + (vy * dt)
    ]
]

Object subclass: Orbits [
    | bodies |
    initialize [
        bodies := Array new: 5.
        bodies at: 1 put: (Body new mass: 1.0 x: 0.0 speed: 0.0).
        1 to: 4 do: [:n |
            bodies at: n + 1 put: (Body new mass: 0.0001 x: 1.0 * n * n speed: 1.0 / n)]
    ]

    stepBy: dt [
        bodies do: [:body |
            bodies do: [:other | body == other ifFalse: [body fallTowards: other for: dt]]].
        bodies do: [:body | body moveFor: dt]
    ]

    momentum [ ^bodies inject: 0.0 into: [:sum :body | sum + body momentum] ]
    outermost [ ^bodies last ]
]

orbits := Orbits new.
before := orbits momentum.
120000 timesRepeat: [orbits stepBy: 0.001].
((orbits momentum - before) abs < 1.0e-12 and: [(orbits outermost y - 15.2373) abs < 0.001])
    ifFalse: [Error signal: 'wrong result'].

"Floats in arrays: heat spreads along a rod, from a hot end to a cold one."

Object subclass: Rod [
    | now next |
    length: n [
        now := Array new: n withAll: 0.0.
        now at: 1 put: 100.0.
        next := now copy
    ]

    step [
        | previous here |
        2 to: now size - 1 do: [:i |
            here := now at: i.
            next at: i put: here + (0.4 * ((now at: i - 1) + (now at: i + 1) - here - here))].
        previous := now.
        now := next.
        next := previous
    ]

    temperatureAt: i [ ^now at: i ]
]

rod := Rod new length: 101.
150000 timesRepeat: [rod step].
((rod temperatureAt: 26) - 75) abs < 1.0e-6 ifFalse: [Error signal: 'wrong result'].

"Making and calling closures: counters that own a variable, and composition."

Object subclass: Closures [
    counterBy: step [
        | count |
        count := 0.
        ^[:extra | count := count + step + extra]
    ]

    compose: outer with: inner [ ^[:x | outer value: (inner value: x)] ]

    run [
        | total counter |
        total := 0.
        1 to: 800000 do: [:step |
            counter := self compose: [:x | x - step] with: (self counterBy: step).
            1 to: 4 do: [:extra | total := total + (counter value: extra)]].
        ^total
    ]
]

Closures new run = (3 * 800000 * 800001 + (20 * 800000)) ifFalse: [Error signal: 'wrong result'].

"Objects that live a while: a ring holds the latest 100,000 records, each a small array."

Object subclass: Window [
    sumOfEvictedAfter: count [
        | ring sum slot |
        ring := Array new: 100000.
        sum := 0.
        1 to: count do: [:i |
            slot := i \\ 100000 + 1.
            (ring at: slot) ifNotNil: [:record | sum := sum + (record at: 2)].
            ring at: slot put: {i. i * 2. i * 3}].
        ^sum
    ]
]

(Window new sumOfEvictedAfter: 3000000) = (2900000 * 2900001)
    ifFalse: [Error signal: 'wrong result'].

"Sends from one place to 1 receiver class: prices the items in a mailbag."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Mail [
    | weight |
    weight: grams [ weight := grams ]
]

Mail subclass: Letter [ postageTo: zone [ ^weight * 2 + zone ] ]

Object subclass: Mailbag [
    | items |
    initialize [ items := OrderedCollection new ]
    add: anItem [ items add: anItem ]

    postageTo: zone [
        | sum |
        sum := 0.
        items do: [:item | sum := sum + (item postageTo: zone)].
        ^sum
    ]
]

kinds := {Letter}.
dice := Dice new.
bag := Mailbag new.
1 to: 200 do: [:grams | bag add: ((kinds at: (dice roll: kinds size)) new weight: grams)].

total := 0.
1 to: 40000 do: [:zone | total := total + (bag postageTo: zone)].
total = 161612000000 ifFalse: [Error signal: 'wrong result'].

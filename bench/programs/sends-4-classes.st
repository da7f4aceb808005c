"Sends from one place to 4 receiver classes: prices the items in a mailbag."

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
Mail subclass: Postcard [ postageTo: zone [ ^weight * 3 + zone ] ]
Mail subclass: Parcel [ postageTo: zone [ ^weight * 4 + zone ] ]
Mail subclass: Packet [ postageTo: zone [ ^weight * 5 + zone ] ]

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

kinds := {Letter. Postcard. Parcel. Packet}.
dice := Dice new.
bag := Mailbag new.
1 to: 200 do: [:grams | bag add: ((kinds at: (dice roll: kinds size)) new weight: grams)].

total := 0.
1 to: 40000 do: [:zone | total := total + (bag postageTo: zone)].
total = 162723520000 ifFalse: [Error signal: 'wrong result'].

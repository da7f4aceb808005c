"Sends from one place to 20 receiver classes: prices the items in a mailbag."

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
Mail subclass: Tube [ postageTo: zone [ ^weight * 6 + zone ] ]
Mail subclass: Crate [ postageTo: zone [ ^weight * 7 + zone ] ]
Mail subclass: Pallet [ postageTo: zone [ ^weight * 8 + zone ] ]
Mail subclass: Barrel [ postageTo: zone [ ^weight * 9 + zone ] ]
Mail subclass: Sack [ postageTo: zone [ ^weight * 10 + zone ] ]
Mail subclass: Envelope [ postageTo: zone [ ^weight * 11 + zone ] ]
Mail subclass: Carton [ postageTo: zone [ ^weight * 12 + zone ] ]
Mail subclass: Bundle [ postageTo: zone [ ^weight * 13 + zone ] ]
Mail subclass: Trunk [ postageTo: zone [ ^weight * 14 + zone ] ]
Mail subclass: Hamper [ postageTo: zone [ ^weight * 15 + zone ] ]
Mail subclass: Drum [ postageTo: zone [ ^weight * 16 + zone ] ]
Mail subclass: Reel [ postageTo: zone [ ^weight * 17 + zone ] ]
Mail subclass: Satchel [ postageTo: zone [ ^weight * 18 + zone ] ]
Mail subclass: Flask [ postageTo: zone [ ^weight * 19 + zone ] ]
Mail subclass: Basket [ postageTo: zone [ ^weight * 20 + zone ] ]
Mail subclass: Chest [ postageTo: zone [ ^weight * 21 + zone ] ]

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

kinds := {
    Letter. Postcard. Parcel. Packet. Tube. Crate. Pallet. Barrel. Sack. Envelope. Carton.
    Bundle. Trunk. Hamper. Drum. Reel. Satchel. Flask. Basket. Chest}.
dice := Dice new.
bag := Mailbag new.
1 to: 200 do: [:grams | bag add: ((kinds at: (dice roll: kinds size)) new weight: grams)].

total := 0.
1 to: 40000 do: [:zone | total := total + (bag postageTo: zone)].
total = 169412800000 ifFalse: [Error signal: 'wrong result'].

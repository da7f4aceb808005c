"Sets and dictionaries: degrees of separation, mutual friends and suggestions in a social graph."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Person []

Object subclass: Network [
    | friends |
    initialize [ friends := Dictionary new ]
    friendsOf: aPerson [ ^friends at: aPerson ]
    add: aPerson [ friends at: aPerson put: Set new ]

    introduce: aPerson to: another [
        aPerson = another ifTrue: [^self].
        (self friendsOf: aPerson) add: another.
        (self friendsOf: another) add: aPerson
    ]

    distancesFrom: aPerson [
        | distances queue |
        distances := Dictionary new.
        distances at: aPerson put: 0.
        queue := OrderedCollection with: aPerson.
        [queue isEmpty] whileFalse: [
            | person distance |
            person := queue removeFirst.
            distance := (distances at: person) + 1.
            (self friendsOf: person) do: [:friend |
                (distances includesKey: friend) ifFalse: [
                    distances at: friend put: distance.
                    queue addLast: friend]]].
        ^distances
    ]

    remotenessOf: aPerson [
        ^(self distancesFrom: aPerson) inject: 0 into: [:sum :distance | sum + distance]
    ]

    mutualFriendshipsOf: aPerson [
        | circle |
        circle := self friendsOf: aPerson.
        ^circle inject: 0 into: [:sum :friend |
            sum + ((self friendsOf: friend) count: [:each | circle includes: each])]
    ]

    suggestionsFor: aPerson [
        | circle reached |
        circle := self friendsOf: aPerson.
        reached := Set new.
        circle do: [:friend | reached addAll: (self friendsOf: friend)].
        ^reached reject: [:each | each = aPerson or: [circle includes: each]]
    ]
]

dice := Dice new.
network := Network new.
people := (1 to: 4000) collect: [:n | Person new].
people do: [:person | network add: person].
people withIndexDo: [:person :n |
    network introduce: person to: (people at: (dice roll: people size)).
    4 timesRepeat: [network introduce: person to: (people atWrap: n + (dice roll: 12))]].

total := 0.
(people first: 80) do: [:person | total := total + (network remotenessOf: person)].
people do: [:person |
    total := total + (network mutualFriendshipsOf: person) + (network suggestionsFor: person) size].
total = 1708132 ifFalse: [Error signal: 'wrong result'].

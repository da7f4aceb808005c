"String keys: splits lines into words, and counts them in a dictionary regardless of case."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Author [
    | dice vocabulary |
    Syllables := #('ka' 'lo' 'mi' 'Ren' 'tu' 'sha' 'ren' 'or' 'Ka' 'vin' 'e' 'dor' 'pli' 'us').

    initialize [
        dice := Dice new.
        vocabulary := (1 to: 5000) collect: [:n | self inventWord]
    ]

    inventWord [
        ^String streamContents: [:out |
            (dice roll: 4) timesRepeat: [
                out nextPutAll: (Syllables at: (dice roll: Syllables size))]]
    ]

    word [ ^vocabulary at: (dice roll: (dice roll: vocabulary size)) ]
    line [ ^' ' join: ((1 to: 12) collect: [:n | self word]) ]
]

Object subclass: WordCount [
    | counts |
    initialize [ counts := Dictionary new ]
    add: word [ counts at: word put: (counts at: word ifAbsent: [0]) + 1 ]
    addLine: aString [ aString substrings do: [:word | self add: word asLowercase] ]

    score [
        | sum |
        sum := 0.
        counts keysAndValuesDo: [:word :count | sum := sum + (word size * count * count)].
        ^sum
    ]
]

author := Author new.
lines := (1 to: 2000) collect: [:n | author line].
total := 0.
45 timesRepeat: [
    | words |
    words := WordCount new.
    lines do: [:line | words addLine: line].
    total := total + words score].
total = 535121190 ifFalse: [Error signal: 'wrong result'].

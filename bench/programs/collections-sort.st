"The library's sort with a sort block: ranks runners by time, by age group and by name."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Runner [
    | bib name age seconds |
    bib: anInteger name: aString age: years seconds: time [
        bib := anInteger.
        name := aString.
        age := years.
        seconds := time
    ]

    bib [ ^bib ]
    name [ ^name ]
    age [ ^age ]
    seconds [ ^seconds ]

    beats: other [
        ^seconds = other seconds ifTrue: [bib < other bib] ifFalse: [seconds < other seconds]
    ]
]

Object subclass: Race [
    | runners |
    initialize [ runners := OrderedCollection new ]
    enter: aRunner [ runners add: aRunner ]
    byTime [ ^runners sorted: [:a :b | a beats: b] ]
    byName [ ^runners sorted: [:a :b | a name < b name] ]

    byAge [
        ^runners sorted: [:a :b | a age = b age ifTrue: [a beats: b] ifFalse: [a age < b age]]
    ]
]

dice := Dice new.
total := 0.
40 timesRepeat: [
    | race |
    race := Race new.
    1 to: 2000 do: [:bib |
        race enter: (Runner new
            bib: bib
            name: 'runner', (bib * 7919 \\ 10007) printString
            age: 17 + (dice roll: 50)
            seconds: 7200 + (dice roll: 9000))].
    {race byTime. race byAge. race byName} do: [:ranking |
        ranking do: [:runner | total := total * 31 + runner bib \\ 1000003]]].
total = 816286 ifFalse: [Error signal: 'wrong result'].

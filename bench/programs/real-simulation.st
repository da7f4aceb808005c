"A simulation: patients pass through the wards of a clinic, driven by a heap of timed events."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: Clock [
    | now events count |
    initialize [
        now := count := 0.
        events := Heap sortBlock: [:a :b | (a at: 1) < (b at: 1) or: [(a at: 1) = (b at: 1) and: [(a at: 2) < (b at: 2)]]]
    ]

    now [ ^now ]
    after: delay do: aBlock [ events add: {now + delay. count := count + 1. aBlock} ]

    run [
        [events isEmpty] whileFalse: [ | event |
            event := events removeFirst.
            now := event first.
            event last value]
    ]
]

Object subclass: Ward [
    | clock dice free pace queue waits |
    clock: aClock dice: aDice staff: count pace: minutes [
        clock := aClock.
        dice := aDice.
        free := count.
        pace := minutes.
        queue := OrderedCollection new.
        waits := Dictionary new
    ]

    admit: patient [
        queue addLast: patient -> clock now.
        self callNext
    ]

    callNext [
        | entry wait |
        (free = 0 or: [queue isEmpty]) ifTrue: [^self].
        entry := queue removeFirst.
        wait := (clock now - entry value) floor.
        waits at: wait put: (waits at: wait ifAbsent: [0]) + 1.
        free := free - 1.
        clock after: pace * (dice roll: 1000) / 500.0 do: [
            free := free + 1.
            entry key moveOn.
            self callNext]
    ]

    score [ ^waits associations inject: 0 into: [:sum :each | sum + (each key * each value)] ]
]

Object subclass: Patient [
    | route present |
    route: wards among: aSet [
        route := wards.
        present := aSet.
        present add: self.
        self moveOn
    ]

    moveOn [ route isEmpty ifTrue: [present remove: self] ifFalse: [route removeFirst admit: self] ]
]

dice := Dice new.
clock := Clock new.
wards := (1 to: 12) collect: [:each | Ward new clock: clock dice: dice staff: each + 3 pace: each * 3 + 9].
present := Set new.
busiest := 0.
left := 150000.
arrive := [
    Patient new route: ((1 to: (dice roll: 6)) collect: [:each | dice pick: wards] as: OrderedCollection) among: present.
    busiest := busiest max: present size.
    (left := left - 1) > 0 ifTrue: [clock after: (dice roll: 1000) / 500.0 do: arrive]].
arrive value.
clock run.
(wards inject: busiest into: [:sum :each | sum + each score]) = 5055192 ifFalse: [Error signal: 'wrong result']

"A constraint solver: counts the timetables for a conference, by search with forward checking."

Object subclass: Talk [
    | slots slot rules |
    Talk class >> within: someSlots [ ^self new slots: someSlots asOrderedCollection ]
    initialize [ rules := OrderedCollection new ]
    slots [ ^slots ]
    slots: aCollection [ slots := aCollection ]
    slot: anInteger [ slot := anInteger ]
    rules [ ^rules ]
    isPlaced [ ^slot notNil ]
    freedom [ ^slots size ]

    avoid: aTalk by: distance [
        rules add: (Apart on: aTalk gap: distance).
        aTalk rules add: (Apart on: self gap: distance)
    ]

    precede: aTalk [
        rules add: (Before on: aTalk gap: 1).
        aTalk rules add: (After on: self gap: 1)
    ]

    stayWithin: distance of: aTalk [
        rules add: (Near on: aTalk gap: distance).
        aTalk rules add: (Near on: self gap: distance)
    ]
]

Object subclass: Rule [
    | other gap |
    Rule class >> on: aTalk gap: anInteger [ ^self new other: aTalk gap: anInteger ]
    other: aTalk gap: anInteger [ other := aTalk. gap := anInteger ]

    propagate: slot in: aSolver [
        other isPlaced ifTrue: [^true].
        ^aSolver narrow: other to: (other slots select: [:each | self allows: slot with: each])
    ]
]

Rule subclass: Apart [ allows: mine with: theirs [ ^(mine - theirs) abs >= gap ] ]
Rule subclass: Near [ allows: mine with: theirs [ ^(mine - theirs) abs <= gap ] ]
Rule subclass: Before [ allows: mine with: theirs [ ^mine + gap <= theirs ] ]
Rule subclass: After [ allows: mine with: theirs [ ^theirs + gap <= mine ] ]

Object subclass: Solver [
    | talks trail |
    Solver class >> for: someTalks [ ^self new talks: someTalks ]
    initialize [ trail := OrderedCollection new ]
    talks: someTalks [ talks := someTalks ]

    narrow: aTalk to: slots [
        slots size < aTalk freedom ifTrue: [
            trail addLast: aTalk -> aTalk slots.
            aTalk slots: slots].
        ^slots notEmpty
    ]

    undoTo: mark [
        [trail size > mark] whileTrue: [
            | change |
            change := trail removeLast.
            change key slots: change value]
    ]

    tightestTalk [
        ^(talks reject: [:talk | talk isPlaced]) detectMin: [:talk | talk freedom]
    ]

    countWith: aTalk at: slot [
        | mark count |
        mark := trail size.
        aTalk slot: slot.
        count := (aTalk rules allSatisfy: [:rule | rule propagate: slot in: self])
            ifTrue: [self count]
            ifFalse: [0].
        aTalk slot: nil.
        self undoTo: mark.
        ^count
    ]

    count [
        | talk |
        talk := self tightestTalk ifNil: [^1].
        ^talk slots inject: 0 into: [:sum :slot | sum + (self countWith: talk at: slot)]
    ]
]

talks := (1 to: 10) collect: [:n | Talk within: (1 to: 10)].
talks withIndexDo: [:talk :n |
    (talks allButFirst: n) do: [:later | talk avoid: later by: 1]].
1 to: 7 by: 3 do: [:n |
    (talks at: n) precede: (talks at: n + 1).
    (talks at: n + 1) avoid: (talks at: n + 2) by: 3.
    (talks at: n) stayWithin: 4 of: (talks at: n + 3)].
(Solver for: talks) count = 40188 ifFalse: [Error signal: 'wrong result'].

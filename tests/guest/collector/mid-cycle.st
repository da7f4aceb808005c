"Guest code runs between the slices of a major collection, and must lose nothing by it."
Object subclass: Cycle [
    Cycle class >> between: aBlock [
        "Runs three cycles, and the block after each slice."
        | count |
        count := Smalltalk countAfterWholeCycle + 2.
        [Smalltalk collectUntil: count] whileFalse: aBlock
    ]
    Cycle class >> descend: depth holding: anObject then: aBlock [
        | own |
        depth = 0 ifTrue: [aBlock value. ^0].
        own := Array with: depth.
        ^(self descend: depth - 1 holding: own then: aBlock) + own first
    ]
]
ballast := (1 to: 300) collect: [:each | Array new: 1000 withAll: each printString].

"An object that is always on the move, between two places and a temporary."
places := (1 to: 2000) collect: [:each | Array with: each printString with: nil].
Cycle between: [places first swap: 1 with: 2. places swap: 1 with: 2000. places swap: 2 with: 1000].
((places collect: [:each | (each detect: #notNil) asNumber]) sorted = (1 to: 2000) asArray) printNl. "=> true"

"What is read from a weak array is whole or nil, whether by element, by range or by copy."
weak := WeakArray new: 5000.
rescued := OrderedCollection new.
1 to: 5000 do: [:index | weak at: index put: index printString].
next := 0.
Cycle between: [
    next := next + 7 \\ 4990.
    rescued
        add: (weak at: 5000 - next);
        addAll: (weak copyFrom: next + 1 to: next + 2);
        add: (weak shallowCopy at: next + 3)].
(rescued allSatisfy: [:each | each isNil or: [each asNumber between: 1 and: 5000]]) printNl. "=> true"

"A symbol that is asked for again is the one that everybody then gets."
names := (1 to: 2000) collect: [:each | 'passing' , each printString].
names do: [:each | each asSymbol].
kept := Dictionary new.
Cycle between: [| name | name := names at: kept size * 37 \\ 2000 + 1. kept at: name put: name asSymbol].
(kept keys allSatisfy: [:each | (kept at: each) == each asSymbol]) printNl. "=> true"

"A stack that is too deep for one slice, and that changes meanwhile."
(Cycle descend: 3000 holding: nil then: [
    Cycle between: [Cycle descend: 3 holding: nil then: []]]) printNl. "=> 4501500"

"A suspended process that is resumed and forgotten runs to its end."
finished := 0.
sleepers := OrderedCollection withAll: ((1 to: 200) collect: [:each |
    | text |
    text := each printString.
    [finished := finished + text asNumber] newProcess priority: 20; yourself]).
Cycle between: [sleepers ifNotEmpty: [sleepers removeLast resume]].
sleepers do: [:each | each resume].
([] forkAt: 10) join.
finished printNl. "=> 20100"

"A suspended process that can still be found has not been ended."
sleepers := (1 to: 5000) collect: [:each | [each] newProcess].
Smalltalk garbageCollect.
weak := WeakArray withAll: sleepers.
sleepers := nil.
ended := 0.
Cycle between: [
    {weak first. weak last} do: [:each | (each notNil and: [each isTerminated]) ifTrue: [ended := ended + 1]]].
ended printNl. "=> 0"
(weak at: 2) printNl. "=> nil"

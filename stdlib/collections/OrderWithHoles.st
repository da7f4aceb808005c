Object subclass: OrderWithHoles [
    "Removes distinct elements from anywhere in an OrderedCollection by leaving nil in their place,
     though never at either end. Its own indices pass over those holes.

     `positions` finds each element. A position counts the `dropped` slots that have left the front.
     `counts` is a Fenwick tree of the positions that are filled, made when it is first needed.

     ((OrderWithHoles on: #(a b c) asOrderedCollection) remove: #b; at: 2 ifAbsent: []) >>> #c"
    | list positions dropped counts |

    OrderWithHoles class >> on: anOrderedCollection [ ^self basicNew setList: anOrderedCollection ]

    setList: anOrderedCollection [
        list := anOrderedCollection.
        positions := IdentityDictionary new: list size.
        dropped := 0.
        list withIndexDo: [:each :index | positions at: each put: index]
    ]

    size [ ^positions size ]

    at: index ifAbsent: aBlock [
        | tree position left step |
        (index isInteger and: [index between: 1 and: self size]) ifFalse: [^aBlock value].
        index = 1 ifTrue: [^list first].
        tree := self counts.
        position := 0.
        left := index.
        step := tree size // 2.
        [step > 0] whileTrue: [
            (tree at: position + step) < left
                ifTrue: [left := left - (tree at: (position := position + step))].
            step := step // 2].
        ^list at: position + 1 - dropped
    ]

    identityIndexOf: element [
        | tree position index |
        tree := self counts.
        position := positions at: element.
        index := 0.
        [position > 0] whileTrue: [
            index := index + (tree at: position).
            position := position bitAnd: position - 1].
        ^index
    ]

    addLast: element [
        | position |
        list addLast: element.
        positions at: element put: (position := list size + dropped).
        (counts notNil and: [position > counts size]) ifTrue: [counts := nil].
        self count: 1 at: position
    ]

    remove: element [
        | position |
        position := positions removeKey: element.
        list at: position - dropped put: nil.
        self count: -1 at: position.
        [list notEmpty and: [list last == nil]] whileTrue: [list removeLast].
        [list notEmpty and: [list first == nil]] whileTrue: [
            list removeFirst.
            dropped := dropped + 1].
        dropped > (list size * 4) ifTrue: [self renumber]
    ]

    "Private"

    renumber [
        "Or the tree of a list that is used as a queue would grow without end."
        positions associationsDo: [:each | each value: each value - dropped].
        dropped := 0.
        counts := nil
    ]

    counts [
        "Its size is a power of two, with room for as many positions again."
        | tree |
        counts ifNotNil: [^counts].
        tree := Array new: 2 << (list size + dropped) highBit withAll: 0.
        list withIndexDo: [:each :index | each ifNotNil: [tree at: index + dropped put: 1]].
        1 to: tree size - 1 do: [:node |
            tree at: node + (node bitAnd: node negated) incrementBy: (tree at: node)].
        ^counts := tree
    ]

    count: change at: position [
        | node |
        counts ifNil: [^self].
        node := position.
        [node <= counts size] whileTrue: [
            counts at: node incrementBy: change.
            node := node + (node bitAnd: node negated)]
    ]
]

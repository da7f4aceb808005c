"A balanced tree: an AVL map under a mix of insertions, lookups and removals."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: EmptyTree [
    isEmpty [ ^true ]
    height [ ^0 ]
    at: aKey ifAbsent: aBlock [ ^aBlock value ]
    with: aKey value: anObject [ ^Branch new key: aKey value: anObject children: self ]
    without: aKey [ ^self ]
    keysAndValuesDo: aBlock []
]

Object subclass: Branch [
    | key value left right height |
    key: aKey value: anObject children: anEmptyTree [
        key := aKey.
        value := anObject.
        left := right := anEmptyTree.
        height := 1
    ]

    key [ ^key ]
    value [ ^value ]
    left [ ^left ]
    right [ ^right ]
    height [ ^height ]
    isEmpty [ ^false ]
    tilt [ ^right height - left height ]
    leftmost [ ^left isEmpty ifTrue: [self] ifFalse: [left leftmost] ]
    measure [ height := (left height max: right height) + 1 ]
    left: aTree [ left := aTree. self measure ]
    right: aTree [ right := aTree. self measure ]

    rotatedLeft [
        | pivot |
        pivot := right.
        ^pivot left: (self right: pivot left)
    ]

    rotatedRight [
        | pivot |
        pivot := left.
        ^pivot right: (self left: pivot right)
    ]

    balanced [
        | tilt |
        tilt := self tilt.
        tilt > 1 ifTrue: [
            right tilt < 0 ifTrue: [right := right rotatedRight].
            ^self rotatedLeft].
        tilt < -1 ifTrue: [
            left tilt > 0 ifTrue: [left := left rotatedLeft].
            ^self rotatedRight].
        ^self
    ]

    at: aKey ifAbsent: aBlock [
        aKey = key ifTrue: [^value].
        ^(aKey < key ifTrue: [left] ifFalse: [right]) at: aKey ifAbsent: aBlock
    ]

    with: aKey value: anObject [
        aKey < key ifTrue: [^(self left: (left with: aKey value: anObject)) balanced].
        aKey > key ifTrue: [^(self right: (right with: aKey value: anObject)) balanced].
        value := anObject.
        ^self
    ]

    without: aKey [
        | heir |
        aKey < key ifTrue: [^(self left: (left without: aKey)) balanced].
        aKey > key ifTrue: [^(self right: (right without: aKey)) balanced].
        right isEmpty ifTrue: [^left].
        heir := right leftmost.
        key := heir key.
        value := heir value.
        ^(self right: (right without: key)) balanced
    ]

    keysAndValuesDo: aBlock [
        left keysAndValuesDo: aBlock.
        aBlock value: key value: value.
        right keysAndValuesDo: aBlock
    ]
]

dice := Dice new.
tree := EmptyTree new.
total := 0.
1 to: 35000 do: [:n |
    tree := tree with: (dice roll: 20000) value: n.
    2 timesRepeat: [total := total + (tree at: (dice roll: 20000) ifAbsent: [0])].
    tree := tree without: (dice roll: 20000)].
tree keysAndValuesDo: [:key :value | total := total * 31 + key + value \\ 1000003].
total * 100 + tree height = 47287216 ifFalse: [Error signal: 'wrong result'].

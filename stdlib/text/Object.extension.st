Object extend [
    "Being the separator in a sequence"

    split: aSequence [
        | pieces |
        pieces := OrderedCollection new.
        self split: aSequence do: [ :each | pieces add: each ].
        ^pieces
    ]

    split: aSequence do: aBlock [
        self split: aSequence indicesDo: [ :start :stop |
            aBlock value: (aSequence copyFrom: start to: stop) ]
    ]

    split: aSequence indicesDo: aBlock [
        "Pass the first and the last index of each piece to aBlock."
        | start index |
        start := 1.
        [ (index := self indexAsSeparatorIn: aSequence startingAt: start) > 0 ] whileTrue: [
            aBlock value: start value: index - 1.
            start := index + self sizeAsSeparator ].
        aBlock value: start value: aSequence size
    ]

    indexAsSeparatorIn: aSequence startingAt: start [
        ^self isBlock
            ifTrue: [ aSequence findFirst: self startingAt: start ]
            ifFalse: [ aSequence indexOf: self startingAt: start ]
    ]

    sizeAsSeparator [ ^1 ]

    "Being joined"

    join: aCollection [ ^{self} join: aCollection ]
    appendTo: aStream [ aStream nextPut: self ]
]

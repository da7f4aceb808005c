ArrayedCollection extend [
    "Private: what long Strings and the ByteArrays that encode them have in common"

    ArrayedCollection class >> joinTextPieces: pieces [
        | whole next |
        whole := self new: (pieces inject: 0 into: [ :sum :each | sum + each size ]).
        next := 1.
        pieces do: [ :each |
            whole placeText: each from: 1 to: each size at: next.
            next := next + each size ].
        ^whole
    ]

    placeText: source from: first to: last at: index [
        self replaceFrom: index to: index + last - first with: source startingAt: first
    ]

    searchPiecesAfter: start by: aBlock [
        "The piece at start has been searched in vain. aBlock answers nil for the next to be."
        | index found |
        start class == SmallInteger ifFalse: [ ^self errorBadIndex: start ].
        index := start max: 1.
        [ (found := aBlock value: (index := index + Pieces size)) isNil ] whileTrue.
        ^found
    ]
]

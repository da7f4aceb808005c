String extend [
    indexOfJsonEscapeFrom: start [
        "Answer where the next quote, backslash, control character or surrogate is, or else the
         index after my last.

         ('a\b' indexOfJsonEscapeFrom: 1) >>> 2"
        <primitive: 'jsonFindEscape'>
        (start between: 1 and: self size) ifFalse: [^self errorBadIndex: start].
        ^self searchPiecesAfter: start by: [:index | self indexOfJsonEscapeInPieceAt: index]
    ]

    indexOfJsonEscapeInPieceAt: start [ <primitive: 'jsonFindEscape'> ^nil ]
]

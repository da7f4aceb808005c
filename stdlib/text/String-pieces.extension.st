String extend [
    "Private. A primitive fails rather than handle more than one piece of a string. These methods
     then go from piece to piece, and other processes can run in between."

    textPiecesDo: aBlock [
        "Pass a copy of each piece, and the index of its first character."
        Pieces from: 1 to: self size do: [ :first :last |
            aBlock value: (self copyFrom: first to: last) value: first ]
    ]

    collectTextPieces: aBlock [
        | result |
        result := String new: self size.
        self textPiecesDo: [ :piece :start |
            result placeText: (aBlock value: piece) from: 1 to: piece size at: start ].
        ^result
    ]

    reversedInPieces [
        | result |
        result := String new: self size.
        self textPiecesDo: [ :piece :start |
            result
                placeText: piece reversed from: 1 to: piece size
                at: self size - start - piece size + 2 ].
        ^result
    ]

    concatenateInPieces: aString [
        ^(String new: self size + aString size)
            placeText: self from: 1 to: self size at: 1;
            placeText: aString from: 1 to: aString size at: self size + 1
    ]

    splitInPiecesAt: isSeparator by: splitBlock [
        "Each piece ends at a separator. A long word can make one too long for the primitive."
        self size > Pieces size ifFalse: [ ^self piecesBetween: isSeparator ].
        ^Array streamContents: [ :words |
            | start stop piece |
            start := 1.
            [ start <= self size ] whileTrue: [
                stop := start + (Pieces size // 2) min: self size.
                [ stop = self size or: [ isSeparator value: (self at: stop) ] ]
                    whileFalse: [ stop := stop + 1 ].
                piece := self copyFrom: start to: stop.
                words nextPutAll: (piece size > Pieces size
                    ifTrue: [ piece piecesBetween: isSeparator ]
                    ifFalse: [ splitBlock value: piece ]).
                start := stop + 1 ] ]
    ]

    compareInPieces: aString [
        "Answer a number below 0, 0 or one above, as I sort before, with or after aString."
        ^self searchPiecesAfter: 1 by: [ :index | self compare: aString inPieceAt: index ]
    ]

    "Each of these answers nil if its piece does not settle the matter."

    compare: aString inPieceAt: start [ <primitive: 'stringCompareFrom'> ^nil ]
    indexOf: aCharacter inPieceAt: start [ <primitive: 'stringIndexOf'> ^nil ]
    findString: aString inPieceAt: start [ <primitive: 'stringFind'> ^nil ]
    lineEndInPieceAt: start [ <primitive: 'stringLineEnd'> ^nil ]

    "Widening"

    errorWritingAt: index put: value [
        "The primitive leaves it to me to widen a long string."
        <hidden>
        (self size > Pieces size and: [ value isCharacter and: [ index isInteger
            and: [ (index between: 1 and: self size)
            and: [ StringWidening prepare: self for: value ] ] ] ])
                ifFalse: [ ^super errorWritingAt: index put: value ].
        ^super basicAt: index put: value
    ]

    isStoredWide [
        "Unlike isWideString, this holds for an instance of any subclass."
        <primitive: 'stringIsStoredWide'>
        ^self primitiveFailed
    ]

    takeCodePointsOf: aWideString [ <primitive: 'stringTakeCodePoints'> ^self primitiveFailed ]
]

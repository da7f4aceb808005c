RxPiece subclass: RxOpenPiece [
    "A piece that also matches where the text is cut off, so that a long text can be searched a
     stretch at a time. Any attempt that reaches the cut then succeeds there. So a match that ends
     before the cut is the one that the whole text has, and none starts before one that does not.

     (RxOpenPiece atom: 'a') plain >>> '(?:a|\z)'"

    RxOpenPiece class >> atom: aString [ ^(super atom: aString) open ]
    RxOpenPiece class >> anchor: aCharacter [ ^(super anchor: aCharacter) open ]

    "Private"

    open [ self plain: '(?:', plain, '|\z)' marked: '(?:', marked, '|\z)' ]
]

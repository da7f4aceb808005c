Object subclass: RxPattern [
    "A pattern in re2's dialect, as RxParser wrote it.

     It has a plain spelling, and one for marked text, which RxPiece describes. Marking costs time,
     so it is kept for where re2's own idea of words and lines would be wrong."
    | source body groupNames hasLineAnchor hasWordAnchor hasOneSidedAnchor |

    RxPattern class >> source: aString [ ^self new setSource: aString ]

    setSource: aString [
        source := aString copy.
        groupNames := OrderedCollection new.
        hasLineAnchor := hasWordAnchor := hasOneSidedAnchor := false
    ]

    "Building"

    body: anRxPiece [ body := anRxPiece ]
    addGroupNamed: aSymbolOrNil [ groupNames add: aSymbolOrNil ]

    noteAnchor: aCharacter [
        ('^$' includes: aCharacter) ifTrue: [hasLineAnchor := true].
        ('bB' includes: aCharacter) ifTrue: [hasWordAnchor := true].
        ('<>' includes: aCharacter) ifTrue: [hasOneSidedAnchor := true]
    ]

    "Accessing"

    source [ ^source ]
    body [ ^body ]
    cost [ ^body cost ]
    groupCount [ ^groupNames size ]
    groupNames [ "A group that has no name has nil." ^groupNames ]
    plain [ ^'(?m)', body plain ]
    marked [ ^'(?:', body marked, ')', RxPiece anyMarks ]

    markedSearch [
        "Left to itself, re2 could take a character for a mark. This skips whole characters, so
         the match proper is its first group."
        ^(RxPiece atom: '.') marked, '*?(', body marked, ')'
    ]

    marksFor: aString [
        "Answer how many marks each place in aString needs, which is usually none."
        ^(hasOneSidedAnchor
            or: [(hasLineAnchor and: [aString includes: Character cr])
                or: [hasWordAnchor and: [aString isAsciiString not]]])
            ifTrue: [body marks]
            ifFalse: [0]
    ]
]

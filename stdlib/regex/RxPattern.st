Object subclass: RxPattern [
    "A pattern in re2's dialect, as RxParser wrote it.

     It has a plain spelling, and one for framed text, in which each character stands between two
     others that say whether it is part of a word or ends a line. Framing costs time, so it is
     kept for the text on which re2's own idea of words and lines would be wrong."
    | source plain framed groupCount hasLineAnchor hasWordAnchor |

    RxPattern class >> source: aString [ ^self new setSource: aString ]

    setSource: aString [
        source := aString copy.
        plain := String new writeStream.
        framed := String new writeStream.
        groupCount := 0.
        hasLineAnchor := hasWordAnchor := false
    ]

    "Building"

    addAtom: aString [
        plain nextPutAll: aString.
        framed nextPutAll: '(?:.'; nextPutAll: aString; nextPutAll: '.)'
    ]

    addOperator: aString [
        plain nextPutAll: aString.
        framed nextPutAll: aString
    ]

    noteGroup [ groupCount := groupCount + 1 ]
    noteLineAnchor [ hasLineAnchor := true ]
    noteWordAnchor [ hasWordAnchor := true ]

    "Accessing"

    source [ ^source ]
    groupCount [ ^groupCount ]
    plain [ ^'(?m)', plain contents ]
    framed [ ^'(?m)', framed contents ]

    framedSearch [
        "Left to itself, re2 would start a match inside a frame. This skips whole characters, so
         the match proper is its first group."
        ^'(?m)(?:...)*?(', framed contents, ')'
    ]

    needsFramesFor: aString [
        ^(hasLineAnchor and: [aString includes: Character cr])
            or: [hasWordAnchor and: [aString isAsciiString not]]
    ]
]

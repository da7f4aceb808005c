RxStep subclass: RxAnchorStep [
    "Asks what is on either side of a position. That is one of RxPiece's marks, and `marks` has a
     byte for each of those."
    | marks wordMembers |
    marks: aByteArray wordMembers: members [
        marks := aByteArray.
        wordMembers := members
    ]

    match: text at: position in: walk [
        | before after |
        before := position = 0 ifTrue: [0] ifFalse: [self sideOf: (text at: position)].
        after := position = text size ifTrue: [0] ifFalse: [self sideOf: (text at: position + 1)].
        (before + after = 6 and: [(text at: position) codePoint = 13 and: [(text at: position + 1) codePoint = 10]])
            ifTrue: [before := after := 2].
        ^(marks at: $0 codePoint + (4 * before) + after + 1) = 1 and: [next match: text at: position in: walk]
    ]

    "Private"

    sideOf: aCharacter [
        (wordMembers at: aCharacter codePoint + 1) = 1 ifTrue: [^1].
        ^(aCharacter codePoint = 10 or: [aCharacter codePoint = 13]) ifTrue: [3] ifFalse: [2]
    ]
]

RxParser subclass: RxStepParser [
    "Reads a pattern that re2 has taken, and makes RxSteps of it. re2 says what is in each set, so
     the two agree on that."
    | ignoresCase sets |
    RxStepParser class >> firstStepOf: aString ignoreCase: aBoolean [
        "Answer nil for a pattern that is left to re2."
        | body |
        body := (self new setIgnoresCase: aBoolean; read: aString) body.
        ^body size <= 400 ifTrue: [body before: RxEndStep new]
    ]

    "Making pieces, which depend on the flags so far"

    pieceClass [ ^self ]
    atom: aString [ ^RxStepPiece oneOfMembers: (self membersOf: (ignoresCase ifTrue: ['(?i)'] ifFalse: ['']) , aString) ]

    anchor: aCharacter [
        ^RxStepPiece size: 1 canBeEmpty: true maker: [:next |
            RxAnchorStep new
                marks: (self membersOf: (RxPiece anchor: aCharacter) marked)
                    wordMembers: (self membersOf: '[' , (RxCharacterClass escaped: $w) , ']');
                next: next]
    ]

    flags: aString [
        (aString includes: $i) ifTrue: [ignoresCase := (aString includes: $-) not].
        ^self allOf: #()
    ]

    allOf: pieces [
        pieces size = 1 ifTrue: [^pieces first].
        ^RxStepPiece size: (pieces sum: #size) canBeEmpty: (pieces allSatisfy: #canBeEmpty) maker: [:next |
            pieces reversed inject: next into: [:rest :each | each before: rest]]
    ]

    oneOf: pieces [
        pieces size = 1 ifTrue: [^pieces first].
        ^RxStepPiece size: (pieces sum: #size) + pieces size canBeEmpty: (pieces anySatisfy: #canBeEmpty) maker: [:next |
            (pieces collect: [:each | each before: next]) reversed
                reduce: [:rest :each | RxChoiceStep new preferred: each next: rest]]
    ]

    "Private"

    setIgnoresCase: aBoolean [
        ignoresCase := aBoolean.
        sets := Dictionary new
    ]

    groupNamed: aSymbolOrNil [
        | number |
        number := pattern groupCount + 1.
        ^(super groupNamed: aSymbolOrNil) asGroup: number
    ]

    groupOpenedBy: aString [
        | outside body |
        outside := ignoresCase.
        self flags: aString.
        body := super groupOpenedBy: aString.
        ignoresCase := outside.
        ^body
    ]

    membersOf: atom [ ^sets at: atom ifAbsentPut: [self primMembersOf: atom] ]

    primMembersOf: atom [
        <primitive: 'regexMembersOf'>
        ^nil
    ]
]

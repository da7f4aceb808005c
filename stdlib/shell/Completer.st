Object subclass: Completer [
    "Finds the words that could finish the one at the end of a line, for the shell's Tab key.

     Where an operand is due, those are variables and classes. After an operand they are
     selectors: its own if it is a name or a literal, and otherwise everyone's. Nothing is
     evaluated to find out. A keyword message is completed one keyword at a time.

     (Completer on: '#(1) inject: 0 into') words >>> #('into:')"
    | before prefix locals |

    Completer class >> on: aString [ ^self new setLine: aString ]

    Completer class >> linesFor: aString knowing: names [
        "Answer what the shell reads: the unfinished word, and then each that could replace it."
        | completer |
        completer := (self on: aString) locals: names.
        ^String lf join: {completer prefix}, completer words
    ]

    setLine: aString [
        prefix := self wordAtEndOf: aString.
        before := (aString allButLast: prefix size) trimRight
    ]

    prefix [ ^prefix ]

    locals: names [ locals := names ]

    words [
        ^(self candidates collect: [:each | each asString] as: Set) asArray sort
    ]

    "Private"

    candidates [
        (#(':doc' ':break' 'break' ':senders' ':implementors') includes: (before copyUpTo: $ ))
            ifTrue: [^self topics].
        (before endsWith: '#') ifTrue: [^self matching: self everySelector].
        self isOperandDue ifTrue: [^self matching: self names].
        ^self firstKeywords, self laterKeywords
    ]

    topics [
        | owner |
        (before endsWith: '>>') | (before endsWith: '>>#') ifFalse: [
            ^self matching: Smalltalk globals keys asArray, self everySelector].
        owner := Documentation behaviorNamed: ((before copyAfter: $ ) copyUpTo: $>).
        ^owner ifNil: [#()] ifNotNil: [self matching: owner allSelectors]
    ]

    names [ ^(locals ifNil: [#()]), Smalltalk globals keys asArray, #(#true #false #nil #thisContext) ]

    isOperandDue [
        (prefix notEmpty and: [prefix first isUppercase]) ifTrue: [^true].
        before isEmpty ifTrue: [^true].
        (#(':time' ':profile' ':inspect' ':debug') includes: before) ifTrue: [^true].
        ^(before last isAlphaNumeric or: [')]}''_;' includes: before last]) not
    ]

    firstKeywords [
        | selectors |
        selectors := self receiverClass ifNil: [#()] ifNotNil: [:class | class allSelectors].
        selectors isEmpty ifTrue: [selectors := self everySelector].
        ^(self matching: selectors) collect: [:each | each keywords first]
    ]

    laterKeywords [
        "Those that continue a message whose earlier keyword is on the line."
        | found |
        found := OrderedCollection new.
        (before includes: $:) ifFalse: [^#()].
        self everySelector do: [:selector |
            selector keywords overlappingPairsDo: [:earlier :later |
                (before includesSubstring: ' ', earlier) ifTrue: [found add: later]]].
        ^self matching: found
    ]

    receiverClass [
        | word |
        before last = $' ifTrue: [^ByteString].
        word := self wordAtEndOf: before.
        word isEmpty ifTrue: [^nil].
        ^(Smalltalk globals at: word asSymbol ifAbsent: [^nil]) class
    ]

    everySelector [
        ^(Smalltalk globals allBehaviors flatCollect: [:each | each selectors] as: Set) asArray
    ]

    matching: words [
        ^words asArray select: [:each | prefix isEmpty or: [each beginsWith: prefix]]
    ]

    wordAtEndOf: aString [
        ^aString allButFirst: (aString findLast: [:each | (each isAlphaNumeric | (each = $_)) not])
    ]
]

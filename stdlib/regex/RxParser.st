Object subclass: RxParser [
    "Reads a pattern in Pharo's dialect, and rewrites it in re2's as an RxPattern.

     Every literal character goes out as a hexadecimal escape, so nothing that is special only to
     re2 can slip through.

     (RxMatcher for: (RxParser parse: 'a{,2}')) class >>> RxMatcher"
    | source input pattern depth canRepeat |

    RxParser class >> parse: aString [ ^self new parse: aString ]

    RxParser class >> safelyParse: aString [
        "Answer nil for a malformed pattern.

         (RxParser safelyParse: '[a') >>> nil"
        ^[self parse: aString] on: RegexSyntaxError do: [:error | nil]
    ]

    RxParser class >> preferredMatcherClass [ ^RxMatcher ]

    parse: aString [
        aString isString ifFalse: [
            ^RegexSyntaxError signal: 'A pattern is a String, not ', aString printString at: 0].
        source := aString.
        input := aString readStream.
        pattern := RxPattern source: aString.
        depth := 0.
        canRepeat := false.
        [input atEnd] whileFalse: [self element: input next].
        depth > 0 ifTrue: [self fail: 'a ( is never closed'].
        ^pattern
    ]

    parseStream: aStream [ ^self parse: aStream upToEnd ]

    "Elements"

    element: aCharacter [
        aCharacter = $( ifTrue: [^self openGroup].
        aCharacter = $) ifTrue: [^self closeGroup].
        aCharacter = $| ifTrue: [^self operator: '|'].
        aCharacter = ${ ifTrue: [^self countedRepetition].
        ('*+?' includes: aCharacter) ifTrue: [^self repetition: aCharacter asString].
        ('^$' includes: aCharacter) ifTrue: [^self lineAnchor: aCharacter].
        aCharacter = $. ifTrue: [^self atom: '.'].
        aCharacter = $[ ifTrue: [^self atom: self characterSet].
        aCharacter = $\ ifTrue: [^self escape: self escapedCharacter].
        aCharacter = $: ifTrue: [^self atom: self predicateOrColon].
        self atom: (RxCharacterClass literal: aCharacter)
    ]

    atom: aString [
        pattern addAtom: aString.
        canRepeat := true
    ]

    operator: aString [
        pattern addOperator: aString.
        canRepeat := false
    ]

    lineAnchor: aCharacter [
        pattern noteLineAnchor.
        self operator: aCharacter asString
    ]

    openGroup [
        depth := depth + 1.
        (input peekFor: $?) ifFalse: [
            pattern noteGroup.
            ^self operator: '('].
        (input peekFor: $:) ifTrue: [^self operator: '(?:'].
        self fail: 'lookahead and lookbehind are not supported; only (?: may follow a ('
    ]

    closeGroup [
        depth = 0 ifTrue: [self fail: 'a ) closes nothing'].
        depth := depth - 1.
        self operator: ')'.
        canRepeat := true
    ]

    repetition: aString [
        canRepeat ifFalse: [self fail: 'there is nothing before ', aString, ' to repeat'].
        self operator: aString.
        (input peekFor: $?) ifTrue: [self operator: '?']
    ]

    countedRepetition [
        | least most |
        least := self count.
        most := (input peekFor: $,) ifTrue: [self count] ifFalse: [least].
        ((input peekFor: $}) and: [least notNil or: [most notNil]]) ifFalse: [
            self fail: 'a { must start a count such as {2}, {2,}, {,5} or {2,5}'].
        least ifNil: [least := 0].
        most ifNil: [^self repetition: '{', least printString, ',}'].
        most < least ifTrue: [self fail: 'the counts are in the wrong order'].
        self repetition: '{', least printString, ',', most printString, '}'
    ]

    count [
        | digits |
        digits := self takeWhile: [:each | each between: $0 and: $9].
        digits isEmpty ifTrue: [^nil].
        digits asInteger > 1000 ifTrue: [self fail: 'a count cannot be over 1000'].
        ^digits asInteger
    ]

    escape: aCharacter [
        ('bB<>' includes: aCharacter) ifTrue: [
            pattern noteWordAnchor.
            ^self operator: (aCharacter = $B ifTrue: ['\B'] ifFalse: ['\b'])].
        aCharacter = $W ifTrue: [^self atom: '[^', (RxCharacterClass escaped: $w), ']'].
        self atom: ((self classEscapedBy: aCharacter)
            ifNil: [RxCharacterClass literal: (self characterEscapedBy: aCharacter)]
            ifNotNil: [:members | '[', members, ']'])
    ]

    predicateOrColon [
        "Pharo takes every colon to start a predicate, such as :isVowel: or :^isVowel:. Where
         none follows, it can only have meant a colon."
        | start negation name |
        start := input position.
        negation := (input peekFor: $^) ifTrue: ['^'] ifFalse: [''].
        name := self takeWhile: [:each | each isAlphaNumeric].
        ((name beginsWith: 'is') and: [name size > 2 and: [name third isUppercase]]) ifTrue: [
            (input peekFor: $:) ifTrue: [^'[', negation, (self classSatisfying: name), ']']].
        input position: start.
        ^':'
    ]

    classSatisfying: aString [
        ($a respondsTo: aString asSymbol) ifFalse: [
            self fail: 'characters do not understand ', aString].
        ^RxCharacterClass satisfying: aString asSymbol
    ]

    "Character sets"

    characterSet [
        ^String streamContents: [:set |
            set nextPut: $[.
            (input peekFor: $^) ifTrue: [set nextPut: $^].
            [set nextPutAll: self setMember. input peekFor: $]] whileFalse.
            set nextPut: $]]
    ]

    setMember [
        | first |
        first := self setCharacter.
        (first = $[ and: [input peekFor: $:]) ifTrue: [^self namedClass].
        first = $\ ifTrue: [
            first := self escapedCharacter.
            (self classEscapedBy: first) ifNotNil: [:members | ^members].
            first := self characterEscapedBy: first].
        (input peekFor: $-) ifFalse: [^RxCharacterClass literal: first].
        input peek = $] ifTrue: [^(RxCharacterClass literal: first), '\-'].
        ^self rangeFrom: first
    ]

    rangeFrom: first [
        | last |
        last := self setCharacter.
        last = $\ ifTrue: [last := self characterEscapedBy: self escapedCharacter].
        last < first ifTrue: [self fail: 'the range runs backwards'].
        ^RxCharacterClass from: first codePoint to: last codePoint
    ]

    setCharacter [ ^input next ifNil: [self fail: 'a [ is never closed'] ]

    namedClass [
        | name |
        name := self takeWhile: [:each | each isLetter].
        ((input peekFor: $:) and: [input peekFor: $]]) ifFalse: [
            self fail: 'a [: must start a class such as [:alpha:]'].
        ^(RxCharacterClass named: name) ifNil: [self fail: 'there is no class named ', name]
    ]

    "Escapes"

    escapedCharacter [ ^input next ifNil: [self fail: 'it ends with a backslash'] ]

    characterEscapedBy: aCharacter [
        | index |
        index := 'tnfre' indexOf: aCharacter.
        ^index = 0 ifTrue: [aCharacter] ifFalse: [Character value: (#(9 10 12 13 27) at: index)]
    ]

    classEscapedBy: aCharacter [
        "Answer nil if the escape stands for one character."
        | name |
        (('pP' includes: aCharacter) and: [input peekFor: ${]) ifFalse: [
            ^RxCharacterClass escaped: aCharacter].
        name := self takeWhile: [:each | each isLetter or: [each = $_]].
        (input peekFor: $}) ifFalse: [self fail: 'a \p{ must name a category, such as \p{Lu}'].
        ^'\', aCharacter asString, '{', name, '}'
    ]

    "Private"

    takeWhile: aBlock [
        ^String streamContents: [:taken |
            [input atEnd not and: [aBlock value: input peek]]
                whileTrue: [taken nextPut: input next]]
    ]

    fail: aString [
        ^RegexSyntaxError
            signal: 'In the pattern ', source printString, ' at ', input position printString,
                ': ', aString
            at: input position
    ]
]

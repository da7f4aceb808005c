RxScanner subclass: RxParser [
    "Reads a pattern in Pharo's dialect, and rewrites it in re2's as an RxPattern.

     (RxMatcher for: (RxParser parse: 'a{,2}')) class >>> RxMatcher"
    | pattern |

    RxParser class >> parse: aString [ ^self new parse: aString ]

    RxParser class >> safelyParse: aString [
        "Answer nil for a malformed pattern.

         (RxParser safelyParse: '[a') >>> nil"
        ^[self parse: aString] on: RegexSyntaxError do: [:error | nil]
    ]

    RxParser class >> preferredMatcherClass [ ^RxMatcher ]

    parse: aString [
        "A copy does the work, so that processes may share a parser."
        aString isString ifFalse: [
            ^RegexSyntaxError signal: 'A pattern is a String, not ', aString printString at: 0].
        ^self copy read: aString asString
    ]

    parseStream: aStream [ ^self parse: aStream upToEnd ]

    "Private"

    pieceClass [ ^RxPiece ]

    read: aString [
        source := aString.
        input := aString readStream.
        pattern := RxPattern source: aString.
        pattern body: self alternatives.
        (input peekFor: $)) ifTrue: [self fail: 'a ) closes nothing'].
        ^pattern
    ]

    alternatives [
        | branches |
        branches := OrderedCollection new.
        [branches add: self sequence. input peekFor: $|] whileTrue.
        ^self pieceClass oneOf: branches
    ]

    sequence [
        | pieces |
        pieces := OrderedCollection new.
        [input atEnd or: ['|)' includes: input peek]] whileFalse: [self addPieceTo: pieces].
        ^self pieceClass allOf: pieces
    ]

    addPieceTo: pieces [
        (input nextMatchAll: '\Q') ifTrue: [
            ^(input upToAll: '\E') do: [:each | pieces add: (self literal: each)]].
        (input peekFor: ${) ifTrue: [^self repeatLastOf: pieces counted: self counts].
        (input peekFor: $*) ifTrue: [^self repeatLastOf: pieces by: '*' counts: #(0 nil)].
        (input peekFor: $+) ifTrue: [^self repeatLastOf: pieces by: '+' counts: #(1 nil)].
        (input peekFor: $?) ifTrue: [^self repeatLastOf: pieces by: '?' counts: #(0 1)].
        pieces add: (self element: input next)
    ]

    element: aCharacter [
        aCharacter = $( ifTrue: [^self group].
        ('^$' includes: aCharacter) ifTrue: [^self anchor: aCharacter].
        aCharacter = $. ifTrue: [^self pieceClass atom: '.'].
        aCharacter = $[ ifTrue: [^self pieceClass atom: self characterSet].
        aCharacter = $\ ifTrue: [^self escape: self escapedCharacter].
        aCharacter = $: ifTrue: [^self pieceClass atom: self predicateOrColon].
        ^self literal: aCharacter
    ]

    literal: aCharacter [ ^self pieceClass atom: (RxCharacterClass literal: aCharacter) ]

    anchor: aCharacter [
        pattern noteAnchor: aCharacter.
        ^self pieceClass anchor: aCharacter
    ]

    escape: aCharacter [
        ('bB<>Az' includes: aCharacter) ifTrue: [^self anchor: aCharacter].
        aCharacter = $W ifTrue: [^self pieceClass atom: '[^', (RxCharacterClass escaped: $w), ']'].
        ^(self classEscapedBy: aCharacter)
            ifNil: [self literal: (self characterEscapedBy: aCharacter)]
            ifNotNil: [:members | self pieceClass atom: '[', members, ']']
    ]

    predicateOrColon [
        "Pharo takes every colon to start a predicate, such as :isVowel: or :^isVowel:. Where
         none follows, it can only have meant a colon."
        | start negation name |
        start := input position.
        negation := (input peekFor: $^) ifTrue: ['^'] ifFalse: [''].
        name := input nextWhile: #isAlphaNumeric.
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

    "Private: groups"

    group [
        (input peekFor: $?) ifFalse: [^self groupNamed: nil].
        #('=' 'a lookahead'  '!' 'a lookahead'  '<=' 'a lookbehind'  '<!' 'a lookbehind'
          'P=' 'a backreference'  '>' 'an atomic group'  '(' 'a condition'  '#' 'a comment')
            pairsDo: [:opening :kind |
                (input nextMatchAll: opening) ifTrue: [
                    self fail: '(?', opening, ' starts ', kind, ', and those are not supported']].
        ((input peekFor: $<) or: [input nextMatchAll: 'P<']) ifTrue: [
            ^self groupNamed: self groupName].
        ^self flaggedGroup
    ]

    groupName [
        | name |
        name := input nextWhile: [:each | each isAlphaNumeric or: [each = $_]].
        (name notEmpty and: [name first isDigit not and: [input peekFor: $>]]) ifFalse: [
            self fail: 'a (?< must start a name, as in (?<key>'].
        (pattern groupNames includes: name) ifTrue: [self fail: 'two groups are named ', name].
        ^name asSymbol
    ]

    groupNamed: aSymbolOrNil [
        pattern addGroupNamed: aSymbolOrNil.
        ^self groupOpenedBy: '('
    ]

    flaggedGroup [
        "The flags m and s ask for what always holds."
        | flags |
        flags := input nextWhile: [:each | each isLetter or: [each = $-]].
        (((flags copyUpTo: $-) allSatisfy: [:each | 'ims' includes: each])
            and: [(flags includes: $-) not or: [(flags copyAfter: $-) = 'i']]) ifFalse: [
                self fail: 'the flags (?', flags, ') are not supported; there are i, -i, m and s'].
        (input peekFor: $:) ifTrue: [^self groupOpenedBy: '(?', flags, ':'].
        (flags notEmpty and: [input peekFor: $)]) ifTrue: [^self pieceClass flags: flags].
        ^self fail: 'a (? must start (?:, a name such as (?<key>, or flags such as (?i)'
    ]

    groupOpenedBy: aString [
        | body |
        body := self alternatives.
        (input peekFor: $)) ifFalse: [self fail: 'a ( is never closed'].
        ^body inGroupOpenedBy: aString
    ]

    "Private: repetition. Its counts are the least, and the most or nil."

    repeatLastOf: pieces counted: counts [
        | most |
        most := counts last ifNil: [''] ifNotNil: [counts last printString].
        self repeatLastOf: pieces by: '{', counts first printString, ',', most, '}' counts: counts
    ]

    repeatLastOf: pieces by: operator counts: counts [
        (pieces notEmpty and: [pieces last canRepeat]) ifFalse: [
            self fail: 'there is nothing before ', operator, ' to repeat'].
        pieces add: (pieces removeLast
            repeatedBy: ((input peekFor: $?) ifTrue: [operator, '?'] ifFalse: [operator])
            atLeast: counts first
            atMost: counts last)
    ]

    counts [
        | least most |
        least := self count.
        most := (input peekFor: $,) ifTrue: [self count] ifFalse: [least].
        ((input peekFor: $}) and: [least notNil or: [most notNil]]) ifFalse: [
            self fail: 'a { must start a count such as {2}, {2,}, {,5} or {2,5}'].
        least ifNil: [least := 0].
        (most notNil and: [most < least]) ifTrue: [self fail: 'the counts are in the wrong order'].
        ^{least. most}
    ]

    count [
        | digits |
        digits := input nextWhile: [:each | each between: $0 and: $9].
        digits isEmpty ifTrue: [^nil].
        digits asInteger > 1000 ifTrue: [self fail: 'a count cannot be over 1000'].
        ^digits asInteger
    ]
]

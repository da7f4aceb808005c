Object subclass: STONScanner [
    "Reads the words, numbers, strings and punctuation of STON, for its subclass STONReader.
     Whatever reads a token also skips the space after it. The stream needs next, peek and atEnd."
    | readStream position newLine convertsNewLines allowsComments |

    STONScanner class >> on: aStream [ ^self new on: aStream ]

    initialize [
        newLine := String cr.
        convertsNewLines := allowsComments := false
    ]

    on: aStream [
        readStream := aStream.
        position := 0
    ]

    atEnd [ ^readStream atEnd ]
    close [ readStream close ]

    "Options"

    allowComments [ "Take /* this */ and // this for space." allowsComments := true ]
    newLine: aString [ newLine := aString ]

    convertNewLines: aBoolean [
        "Whether a line end written raw inside a string is read as the one given to newLine:."
        convertsNewLines := aBoolean
    ]

    "Punctuation"

    matchChar: aCharacter [
        (self take: aCharacter) ifFalse: [^false].
        self consumeWhitespace.
        ^true
    ]

    expectChar: aCharacter [
        (self matchChar: aCharacter) ifFalse: [self expected: aCharacter printString]
    ]

    start [
        position = 0 ifTrue: [self take: (Character value: 16rFEFF)].
        self consumeWhitespace
    ]

    consumeWhitespace [
        [[self sees: #isSeparator] whileTrue: [self advance].
        allowsComments and: [self take: $/]] whileTrue: [self skipComment]
    ]

    skipComment [
        (self take: $/) ifTrue: [^self takeWhile: [:each | (String crlf includes: each) not]].
        (self take: $*) ifFalse: [self expected: 'a comment'].
        [self advance == $* and: [self take: $/]] whileFalse
    ]

    "Words"

    parseWord [ ^self wordWith: '_' ]

    parseSymbol [
        | name |
        self expectChar: $#.
        readStream peek == $' ifTrue: [^self parseString asSymbol].
        name := self wordWith: '-_./'.
        name isEmpty ifTrue: [self expected: 'a symbol'].
        ^name asSymbol
    ]

    wordWith: marks [
        | word |
        word := self takeWhile: [:each | each isAlphaNumeric or: [marks includes: each]].
        self consumeWhitespace.
        ^word
    ]

    "Numbers"

    parseNumber [
        | number |
        number := (self take: $-) ifTrue: [self magnitude * -1] ifFalse: [self magnitude].
        self consumeWhitespace.
        ^number
    ]

    magnitude [
        | whole decimals float |
        whole := self digits.
        (self take: $/) ifTrue: [^self fractionWithNumerator: whole asInteger].
        (self take: $.) ifFalse: [^whole asInteger * self powerOfTen].
        decimals := self digits.
        float := ((whole , decimals) asInteger * self powerOfTen / (10 raisedTo: decimals size))
            asFloat.
        float isFinite ifFalse: [self error: 'a number is too large for a Float'].
        ^float
    ]

    fractionWithNumerator: numerator [
        | denominator |
        (allowsComments and: [(self sees: #isDigit) not]) ifTrue: [self skipComment. ^numerator].
        denominator := self digits asInteger.
        denominator = 0 ifTrue: [self error: 'a denominator is zero'].
        (self take: $s) ifFalse: [^numerator / denominator].
        ^numerator / denominator asScaledDecimal: self boundedInteger
    ]

    powerOfTen [
        ((self take: $e) or: [self take: $E]) ifFalse: [^1].
        (self take: $-) ifTrue: [^10 raisedTo: self boundedInteger negated].
        self take: $+.
        ^10 raisedTo: self boundedInteger
    ]

    boundedInteger [
        "A few characters must not stand for a number that fills the memory."
        | integer |
        integer := self digits asInteger.
        integer > 9999 ifTrue: [self error: 'an exponent or a scale is above 9999'].
        ^integer
    ]

    digits [
        ^(self takeWhile: [:each | each between: $0 and: $9]) ifEmpty: [self expected: 'a digit']
    ]

    "Strings"

    parseString [
        | quote string |
        quote := self advance.
        string := String streamContents: [:out |
            [self take: quote] whileFalse: [self copyCharacterTo: out]].
        self consumeWhitespace.
        ^string
    ]

    copyCharacterTo: out [
        | character |
        character := self advance.
        character == $\ ifTrue: [^out nextPut: self escapedCharacter].
        (convertsNewLines and: [String crlf includes: character]) ifFalse: [
            ^out nextPut: character].
        character == Character cr ifTrue: [self take: Character lf].
        out nextPutAll: newLine
    ]

    escapedCharacter [
        | which |
        (self take: $u) ifTrue: [^Character value: self escapedCodePoint].
        which := '''"\/bfnrt' indexOf: readStream peek.
        which = 0 ifTrue: [self expected: 'one of '' " \ / b f n r t u after the backslash'].
        self advance.
        ^Character value: (#(39 34 92 47 8 12 10 13 9) at: which)
    ]

    escapedCodePoint [
        | high low |
        high := self codeUnit.
        (high between: 16rD800 and: 16rDBFF) ifFalse: [^high].
        low := ((self take: $\) and: [self take: $u]) ifTrue: [self codeUnit] ifFalse: [0].
        (low between: 16rDC00 and: 16rDFFF) ifFalse: [self error: 'a surrogate has no partner'].
        ^16r10000 + (high - 16rD800 << 10) + (low - 16rDC00)
    ]

    codeUnit [
        ^(1 to: 4) inject: 0 into: [:unit :each |
            (self sees: [:next | next hexDigitValue notNil]) ifFalse: [
                self expected: 'a hexadecimal digit'].
            unit * 16 + self advance hexDigitValue]
    ]

    "Characters"

    sees: test [ ^readStream atEnd not and: [test value: readStream peek] ]

    advance [
        readStream atEnd ifTrue: [self error: 'the text ends too soon'].
        position := position + 1.
        ^readStream next
    ]

    take: aCharacter [
        readStream peek == aCharacter ifFalse: [^false].
        self advance.
        ^true
    ]

    takeWhile: test [
        ^String streamContents: [:out | [self sees: test] whileTrue: [out nextPut: self advance]]
    ]

    "Errors"

    expected: aString [
        ^self error: 'expected ' , aString , ' but found '
            , (readStream atEnd ifTrue: ['the end'] ifFalse: [readStream peek printString])
    ]

    error: aString [
        ^STONReaderError new
            streamPosition: position;
            signal: 'Invalid STON after ' , position printString , ' characters: ' , aString
    ]
]

Object subclass: JsonReader [
    "Parses one JSON text, strictly by RFC 8259. Json has the usual calls.

     It looks at one code point at a time, `code`, which is that of the character at `index`, or
     -1 after the last."
    | text size index code depth isExact allowsRepeatedKeys |

    beExact [ isExact := true ]

    allowRepeatedKeys [
        "Keep the last value of a key that an object has twice, and drop the others."
        allowsRepeatedKeys := true
    ]

    read: aStringOrBytes [
        | value |
        text := self textOf: aStringOrBytes.
        size := text size.
        index := depth := 0.
        self advance.
        code = 16rFEFF ifTrue: [self advance].
        value := self nextValue.
        self skipSpace.
        index <= size ifTrue: [self expected: 'the end of the text'].
        ^value
    ]

    "Values"

    nextValue [
        self skipSpace.
        code = $" codePoint ifTrue: [^self nextString].
        (self isAtDigit or: [code = $- codePoint]) ifTrue: [^self nextNumber].
        (code = ${ codePoint or: [code = $[ codePoint]) ifTrue: [self nextPlain ifNotNil: [:plain | ^plain]].
        (self take: ${) ifTrue: [^self nextObject].
        (self take: $[) ifTrue: [^self nextArray].
        code = $t codePoint ifTrue: [^self word: 'true' meaning: true].
        code = $f codePoint ifTrue: [^self word: 'false' meaning: false].
        code = $n codePoint ifTrue: [^self word: 'null' meaning: nil].
        ^self expected: 'a value'
    ]

    nextPlain [
        "Answer an array or an object that is small and has nothing unusual in it, or else nil."
        | valueAndIndex |
        (isExact == true or: [depth + 9 > Json maximumDepth]) ifTrue: [^nil].
        valueAndIndex := self plainIn: text at: index dictionary: Dictionary basicNew entry: Association basicNew.
        valueAndIndex ifNil: [^nil].
        self moveTo: (valueAndIndex at: 2).
        ^valueAndIndex at: 1
    ]

    plainIn: aString at: start dictionary: aDictionary entry: anAssociation [
        <primitive: 'jsonReadPlain'>
        ^nil
    ]

    word: aString meaning: anObject [
        1 to: aString size do: [:at |
            (self take: (aString at: at)) ifFalse: [self expected: 'the rest of ', aString]].
        ^anObject
    ]

    nextArray [
        | elements |
        self descend.
        elements := OrderedCollection new.
        (self takeToken: $]) ifFalse: [
            [elements addLast: self nextValue. self takeToken: $,] whileTrue.
            (self take: $]) ifFalse: [self expected: 'a comma or ]']].
        depth := depth - 1.
        ^elements asArray
    ]

    nextObject [
        | members count key start |
        self descend.
        members := Dictionary new.
        (self takeToken: $}) ifFalse: [
            count := 0.
            [key := self nextKey.
            start := index.
            members at: key put: self nextValue.
            members size = (count := count + 1) ifFalse: [self repeatedKey: key at: start - 1].
            self takeToken: $,] whileTrue.
            (self take: $}) ifFalse: [self expected: 'a comma or }']].
        depth := depth - 1.
        ^members
    ]

    nextKey [
        | key |
        self skipSpace.
        code = $" codePoint ifFalse: [self expected: 'a key in double quotes'].
        key := self nextString.
        (self takeToken: $:) ifFalse: [self expected: 'a colon'].
        ^key
    ]

    descend [
        depth := depth + 1.
        depth > Json maximumDepth ifTrue: [
            self fail: 'it nests more than ', Json maximumDepth printString, ' deep' at: index - 1]
    ]

    "Strings"

    nextString [
        | run stream |
        self advance.
        run := self nextPlainRun.
        (self take: $") ifTrue: [^run].
        stream := String new writeStream.
        [stream nextPutAll: run. self take: $"] whileFalse: [
            (self take: $\) ifFalse: [self expected: 'the closing quote, or an escape'].
            stream nextPut: self nextEscape.
            run := self nextPlainRun].
        ^stream contents
    ]

    nextPlainRun [
        "Answer the text up to a quote, a backslash or a control character. A surrogate is written
         as an escape, but is read either way."
        | start |
        start := index.
        [self moveTo: (text indexOfJsonEscapeFrom: index). code >= 16rD800]
            whileTrue: [self advance].
        ^text copyFrom: start to: index - 1
    ]

    nextEscape [
        | which |
        (self take: $u) ifTrue: [^Character value: self nextUnicodeEscape].
        which := code < 0 ifTrue: [0] ifFalse: ['"\/bfnrt' indexOf: (text at: index)].
        which = 0 ifTrue: [self expected: 'one of " \ / b f n r t u after the backslash'].
        self advance.
        ^Character value: (#(34 92 47 8 12 10 13 9) at: which)
    ]

    nextUnicodeEscape [
        "A pair of surrogates is one character. A lone one stays as it is, as in JavaScript."
        | high low afterHigh |
        high := self nextCodeUnit.
        (high between: 16rD800 and: 16rDBFF) ifFalse: [^high].
        afterHigh := index.
        ((self take: $\) and: [self take: $u]) ifTrue: [
            low := self nextCodeUnit.
            (low between: 16rDC00 and: 16rDFFF) ifTrue: [
                ^16r10000 + (high - 16rD800 << 10) + (low - 16rDC00)]].
        self moveTo: afterHigh.
        ^high
    ]

    nextCodeUnit [
        | unit digit |
        unit := 0.
        1 to: 4 do: [:each |
            digit := (code between: 0 and: 127) ifTrue: [
                '0123456789abcdef' indexOf: (text at: index) asLowercase] ifFalse: [0].
            digit = 0 ifTrue: [self expected: 'a hexadecimal digit'].
            unit := unit * 16 + digit - 1.
            self advance].
        ^unit
    ]

    "Numbers"

    nextNumber [
        ^(self take: $-) ifTrue: [self nextMagnitude * -1] ifFalse: [self nextMagnitude]
    ]

    nextMagnitude [
        | start digits places |
        start := index.
        digits := (self take: $0) ifTrue: [0] ifFalse: [self nextDigits].
        (code = $. codePoint or: [self isAtExponent]) ifFalse: [^digits].
        places := 0.
        (self take: $.) ifTrue: [ | point fraction |
            point := index.
            fraction := self nextDigits.
            places := index - point.
            digits := digits * (10 raisedTo: places) + fraction].
        isExact == true ifTrue: [^self decimal: digits exponent: self nextExponent - places].
        ^self float: digits exponent: self nextExponent - places from: start
    ]

    decimal: digits exponent: exponent [
        "A few characters must not stand for a number that fills the memory."
        exponent abs > 9999 ifTrue: [self fail: 'an exponent or a scale is above 9999' at: index].
        ^digits * (10 raisedTo: exponent) asScaledDecimal: (exponent negated max: 0)
    ]

    nextExponent [
        self isAtExponent ifFalse: [^0].
        self advance.
        (self take: $-) ifTrue: [^self nextDigits negated].
        self take: $+.
        ^self nextDigits
    ]

    nextDigits [
        "Adding digits one by one to a large integer would take quadratic time."
        | start value |
        self isAtDigit ifFalse: [self expected: 'a digit'].
        start := index.
        value := 0.
        [self isAtDigit] whileTrue: [
            index - start < 18 ifTrue: [value := value * 10 + code - 48].
            self advance].
        index - start <= 18 ifTrue: [^value].
        ^(text copyFrom: start to: index - 1) asInteger
    ]

    float: digits exponent: exponent from: start [
        "Answer the nearest Float. The exponent is bounded first, since 1e999999999 is short."
        | float |
        (digits = 0 or: [exponent + (index - start) < -330]) ifTrue: [^0.0].
        exponent < 310 ifTrue: [
            float := self nearestFloatTo: digits timesTenTo: exponent.
            float isFinite ifTrue: [^float]].
        ^self fail: 'the number is too large for a Float' at: start
    ]

    nearestFloatTo: digits timesTenTo: exponent [
        "Where both operands are exact as floats, their quotient is rounded only once."
        exponent >= 0 ifTrue: [^(digits * (10 raisedTo: exponent)) asFloat].
        (digits < 1e15 and: [exponent >= -18]) ifTrue: [
            ^digits asFloat / (10 raisedTo: exponent negated) asFloat].
        ^digits asFloatDividedBy: (10 raisedTo: exponent negated)
    ]

    "Scanning"

    advance [
        index := index + 1.
        code := index <= size ifTrue: [(text at: index) codePoint] ifFalse: [-1]
    ]

    moveTo: anIndex [
        index := anIndex - 1.
        self advance
    ]

    take: aCharacter [
        code = aCharacter codePoint ifFalse: [^false].
        self advance.
        ^true
    ]

    takeToken: aCharacter [
        self skipSpace.
        ^self take: aCharacter
    ]

    skipSpace [
        [code <= 32 and: [code = 32 or: [code = 10 or: [code = 13 or: [code = 9]]]]]
            whileTrue: [self advance]
    ]

    isAtDigit [ ^code >= 48 and: [code <= 57] ]
    isAtExponent [ ^code = $e codePoint or: [code = $E codePoint] ]

    "Errors"

    textOf: anObject [
        anObject isString ifTrue: [^anObject asString].
        (anObject isKindOf: ByteArray) ifTrue: [^anObject utf8Decoded].
        ^JsonError signal: 'JSON is read from a String or a ByteArray, not ', anObject printString
    ]

    expected: aString [
        | found |
        found := index > size ifTrue: ['the end'] ifFalse: [(text at: index) printString].
        ^self fail: 'expected ', aString, ' but found ', found at: index
    ]

    repeatedKey: key at: anIndex [
        allowsRepeatedKeys == true ifFalse: [
            self fail: 'an object has the key ', key briefDescription, ' twice' at: anIndex]
    ]

    fail: aString at: anIndex [ ^JsonSyntaxError signal: aString at: anIndex in: text ]
]

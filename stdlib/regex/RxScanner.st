Object subclass: RxScanner [
    "Reads the escapes and the character sets of a pattern, for its subclass RxParser.

     Every literal character goes out as a hexadecimal escape, so nothing that is special only to
     re2 can slip through. A letter or a digit after a backslash never stands for itself, since
     some dialect has a meaning for nearly every one."
    | source input |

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
        name := input nextWhile: #isLetter.
        (input nextMatchAll: ':]') ifFalse: [
            self fail: 'a [: must start a class such as [:alpha:]'].
        ^(RxCharacterClass named: name) ifNil: [self fail: 'there is no class named ', name]
    ]

    "Escapes"

    escapedCharacter [ ^input next ifNil: [self fail: 'it ends with a backslash'] ]

    characterEscapedBy: aCharacter [
        | index |
        (aCharacter isAscii and: [aCharacter isAlphaNumeric]) ifFalse: [^aCharacter].
        aCharacter = $x ifTrue: [^self hexCharacter: 2 after: '\x'].
        aCharacter = $u ifTrue: [^self hexCharacter: 4 after: '\u'].
        index := 'atnvfre' indexOf: aCharacter.
        index = 0 ifTrue: [self refuseEscape: aCharacter].
        ^Character value: (#(7 9 10 11 12 13 27) at: index)
    ]

    refuseEscape: aCharacter [
        | escape |
        escape := '\', aCharacter asString.
        ('123456789kg' includes: aCharacter) ifTrue: [
            self fail: escape, ' is a backreference, and those are not supported'].
        self fail: escape, ' is not supported here; for the character itself, drop the backslash'
    ]

    hexCharacter: count after: escape [
        | digits isWhole code |
        (input peekFor: ${)
            ifTrue: [
                digits := input nextWhile: #isAlphaNumeric.
                isWhole := digits notEmpty and: [input peekFor: $}]]
            ifFalse: [
                digits := input next: count.
                isWhole := digits size = count].
        (isWhole and: [digits allSatisfy: [:each | each hexDigitValue notNil]]) ifFalse: [
            self fail: escape, ' takes ', count printString,
                ' hexadecimal digits, or any number of them in braces'].
        code := Integer readFrom: digits asUppercase base: 16.
        (code > Unicode maxValue or: [escape = '\u' and: [code asCharacter isSurrogate]]) ifTrue: [
            self fail: escape, digits,
                ' is not a character; write one code point, as in \x{1F600}'].
        ^Character value: code
    ]

    classEscapedBy: aCharacter [
        "Answer nil if the escape stands for one character."
        ('pP' includes: aCharacter) ifFalse: [^RxCharacterClass escaped: aCharacter].
        ^'\', aCharacter asString, '{', self categoryName, '}'
    ]

    categoryName [
        | name |
        ('CLMNPSZ' includes: input peek) ifTrue: [^input next: 1].
        (input peekFor: ${) ifTrue: [
            name := input nextWhile: [:each | each isLetter or: [each = $_]].
            (input peekFor: $}) ifTrue: [^name]].
        ^self fail: 'a \p must name a category, such as \p{Lu}'
    ]

    "Errors"

    fail: aString [
        ^RegexSyntaxError
            signal: 'In the pattern ', source printString, ' at ', input position printString,
                ': ', aString
            at: input position
    ]
]

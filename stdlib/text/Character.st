Magnitude subclass: Character [
    "One Unicode code point. Characters are immediate values, so equal ones are identical.

     $a asUppercase >>> $A
     (Character value: 955) isLetter >>> true"

    "Making characters"

    Character class >> value: anInteger [
        <primitive: 'characterFromCodePoint'>
        ^self error: anInteger printString , ' is not a code point, an integer from 0 to 16r10FFFF'
    ]

    Character class >> codePoint: anInteger [ ^self value: anInteger ]

    Character class >> digitValue: anInteger [
        "(Character digitValue: 11) >>> $B"
        ^self value: anInteger + (anInteger < 10 ifTrue: [ 48 ] ifFalse: [ 55 ])
    ]

    Character class >> new [ ^self error: 'Characters are made with Character value:, not new' ]

    "Named characters"

    Character class >> null [ ^self value: 0 ]
    Character class >> home [ ^self value: 1 ]
    Character class >> enter [ ^self value: 3 ]
    Character class >> end [ ^self value: 4 ]
    Character class >> insert [ ^self value: 5 ]
    Character class >> backspace [ ^self value: 8 ]
    Character class >> tab [ ^self value: 9 ]
    Character class >> lf [ ^self value: 10 ]
    Character class >> linefeed [ ^self value: 10 ]
    Character class >> pageUp [ ^self value: 11 ]
    Character class >> pageDown [ ^self value: 12 ]
    Character class >> newPage [ ^self value: 12 ]
    Character class >> cr [ ^self value: 13 ]
    Character class >> escape [ ^self value: 27 ]
    Character class >> arrowLeft [ ^self value: 28 ]
    Character class >> arrowRight [ ^self value: 29 ]
    Character class >> arrowUp [ ^self value: 30 ]
    Character class >> arrowDown [ ^self value: 31 ]
    Character class >> space [ ^self value: 32 ]
    Character class >> delete [ ^self value: 127 ]
    Character class >> nbsp [ ^self value: 160 ]
    Character class >> plusOrMinus [ ^$± ]
    Character class >> centeredDot [ ^$· ]
    Character class >> times [ ^$× ]
    Character class >> divide [ ^$÷ ]
    Character class >> euro [ ^$€ ]

    Character class >> constantNames [
        ^#(#backspace #cr #delete #escape #lf #null #newPage #space #tab
           #arrowDown #arrowLeft #arrowRight #arrowUp #end #enter #home #insert #nbsp #pageUp)
    ]

    Character class >> constantNameFor: aCharacter [
        ^self constantNames detect: [ :name | (self perform: name) == aCharacter ] ifNone: [ nil ]
    ]

    "Groups of characters"

    Character class >> maxVal [ ^Unicode maxValue ]
    Character class >> alphabet [ ^'abcdefghijklmnopqrstuvwxyz' copy ]
    Character class >> specialCharacters [ ^'+-/\*~<>=@,%|&?!·÷±×' ]

    Character class >> separators [
        ^#(32 13 9 10 12) collect: [ :each | self value: each ] as: String
    ]

    Character class >> allByteCharacters [ ^(0 to: 255) asByteArray asString ]
    Character class >> allCharacters [ ^self allByteCharacters ]

    "Code points"

    asInteger [
        <primitive: 'characterCodePoint'>
        ^self primitiveFailed
    ]

    codePoint [
        <primitive: 'characterCodePoint'>
        ^self primitiveFailed
    ]

    asciiValue [
        <primitive: 'characterCodePoint'>
        ^self primitiveFailed
    ]

    charCode [ ^self codePoint ]
    asUnicode [ ^self codePoint ]

    digitValue [
        "Answer my value as a digit in a base up to 36, or -1 when I am none.

         $7 digitValue >>> 7
         $f digitValue >>> 15"
        <primitive: 'characterDigitValue'>
        ^self primitiveFailed
    ]

    hexDigitValue [
        "Answer nil unless I am a hexadecimal digit."
        ^(self isAscii and: [ self digitValue between: 0 and: 15 ]) ifTrue: [ self digitValue ]
    ]

    "Comparing"

    = anObject [ ^self == anObject ]

    hash [
        <primitive: 'characterCodePoint'>
        ^self primitiveFailed
    ]

    < aCharacter [
        <primitive: 'characterLess'>
        ^self codePoint < aCharacter codePoint
    ]

    <= aCharacter [
        <primitive: 'characterLessOrEqual'>
        ^self codePoint <= aCharacter codePoint
    ]

    > aCharacter [
        <primitive: 'characterGreater'>
        ^self codePoint > aCharacter codePoint
    ]

    >= aCharacter [
        <primitive: 'characterGreaterOrEqual'>
        ^self codePoint >= aCharacter codePoint
    ]

    sameAs: aCharacter [ ^self asLowercase == aCharacter asLowercase ]

    "Testing"

    isCharacter [ ^true ]
    isLiteral [ ^true ]
    isSelfEvaluating [ ^true ]
    isAscii [ ^self codePoint < 128 ]
    isOctetCharacter [ ^self codePoint < 256 ]

    isLetter [
        <primitive: 'characterIsLetter'>
        ^self primitiveFailed
    ]

    isDigit [
        <primitive: 'characterIsDigit'>
        ^self primitiveFailed
    ]

    isAlphaNumeric [
        <primitive: 'characterIsAlphaNumeric'>
        ^self primitiveFailed
    ]

    isUppercase [
        <primitive: 'characterIsUppercase'>
        ^self primitiveFailed
    ]

    isLowercase [
        <primitive: 'characterIsLowercase'>
        ^self primitiveFailed
    ]

    isSeparator [
        "Answer whether I am a space, tab, line feed, carriage return or form feed."
        <primitive: 'characterIsSeparator'>
        ^self primitiveFailed
    ]

    isVowel [ ^'aeiouAEIOU' includes: self ]
    isLineEnd [ ^self codePoint = 10 or: [ self codePoint = 13 ] ]
    isSpecial [ ^Character specialCharacters includes: self ]
    isCompletionCharacter [ ^self tokenish ]
    tokenish [ ^self isAlphaNumeric or: [ self == $_ or: [ self == $: ] ] ]

    isSafeForHTTP [
        ^self isAscii and: [ self isAlphaNumeric or: [ '.-_~' includes: self ] ]
    ]

    "Converting"

    asUppercase [
        <primitive: 'characterAsUppercase'>
        ^self primitiveFailed
    ]

    asLowercase [
        <primitive: 'characterAsLowercase'>
        ^self primitiveFailed
    ]

    uppercase [ ^self asUppercase ]
    lowercase [ ^self asLowercase ]
    asCharacter [ ^self ]

    asString [
        <primitive: 'stringFromCharacter'>
        ^self primitiveFailed
    ]

    asSymbol [ ^self asString asSymbol ]
    asHTMLString [ ^self asString asHTMLString ]

    to: aCharacter [
        "($a to: $c) >>> #($a $b $c)"
        ^(self codePoint to: aCharacter codePoint) collect: [ :each | Character value: each ]
    ]

    join: aCollection [
        "($- join: #(1 2)) >>> '1-2'"
        ^self asString join: aCollection
    ]

    "Copying"

    copy [ ^self ]
    shallowCopy [ ^self ]
    deepCopy [ ^self ]

    "Printing"

    shouldBePrintedAsLiteral [
        self codePoint < 127 ifTrue: [ ^self codePoint > 32 ].
        ^self codePoint > 160 and: [ self isSurrogate not ]
    ]

    printOn: aStream [
        "$a printString >>> '$a'
         Character tab printString >>> 'Character tab'"
        self shouldBePrintedAsLiteral ifTrue: [ ^self printAsLiteralOn: aStream ].
        aStream nextPutAll: 'Character '.
        (Character constantNameFor: self)
            ifNil: [ aStream nextPutAll: 'value: '; print: self codePoint ]
            ifNotNil: [ :name | aStream nextPutAll: name ]
    ]

    fitsInLiteral [
        "In a string literal the compiler reads a CR as an LF, and no source can hold a surrogate."
        ^self codePoint ~= 13 and: [ (self codePoint between: 16rD800 and: 16rDFFF) not ]
    ]

    printAsLiteralOn: aStream [ aStream nextPut: $$; nextPut: self ]

    storeOn: aStream [
        (self shouldBePrintedAsLiteral or: [ (Character constantNameFor: self) notNil ])
            ifTrue: [ self printOn: aStream ]
            ifFalse: [ aStream nextPut: $(; print: self; nextPut: $) ]
    ]

    displayString [ ^self asString ]
    displayStringOn: aStream [ aStream nextPut: self ]
    putOn: aStream [ aStream nextPut: self ]
    hex [ ^self codePoint hex ]
]

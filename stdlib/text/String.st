ArrayedCollection subclass: String [
    "Text: Unicode code points, indexed in constant time. An instance is a ByteString while every
     code point fits a byte, and turns into a WideString, in place, when one does not.
     The rest of the protocol is in the files beside this one, by topic.

     ('spy' , 'glass') asUppercase >>> 'SPYGLASS'"
    <shape: #byte>

    "Making strings"

    String class >> new [ ^self basicNew: 0 ]
    String class >> new: size [ ^self basicNew: size ]
    String class >> firstStreamSize [ ^256 ]
    String class >> empty [ ^'' ]
    String class >> space [ ^' ' copy ]
    String class >> tab [ ^Character tab asString ]
    String class >> cr [ ^Character cr asString ]
    String class >> lf [ ^Character lf asString ]
    String class >> crlf [ ^self cr , self lf ]
    String class >> crlfcrlf [ ^self crlf , self crlf ]
    String class >> value: codePoint [ ^self with: (Character value: codePoint) ]
    String class >> fromString: aString [ ^self withAll: aString ]
    String class >> fromByteArray: aByteArray [ ^aByteArray asString ]

    String class >> readFrom: aStream [
        "Read a quoted string, as printString writes it.

         (String readFrom: 'it''s' printString readStream) >>> 'it''s'"
        ^(aStream isString ifTrue: [ aStream readStream ] ifFalse: [ aStream ])
            skipTo: $';
            nextDelimitedRest: $'
    ]

    "Code points"

    basicAt: index [
        "('abc' basicAt: 1) >>> 97"
        ^(super basicAt: index) codePoint
    ]

    basicAt: index put: codePoint [
        super basicAt: index put: codePoint asCharacter.
        ^codePoint
    ]

    "Comparing. The operators go by code point."

    = anObject [
        "A String equals a Symbol with the same characters."
        <primitive: 'stringEqual'>
        ^(self compareInPieces: anObject) = 0
    ]

    < aString [
        "'Zebra' < 'ant' >>> true"
        <primitive: 'stringLess'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        ^(self compareInPieces: aString) < 0
    ]

    <= aString [
        <primitive: 'stringLessOrEqual'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        ^(self compareInPieces: aString) <= 0
    ]

    > aString [
        <primitive: 'stringGreater'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        ^(self compareInPieces: aString) > 0
    ]

    >= aString [
        <primitive: 'stringGreaterOrEqual'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        ^(self compareInPieces: aString) >= 0
    ]

    between: low and: high [ ^self >= low and: [ self <= high ] ]

    max: aStringOrBlock [
        "#('b' 'c' 'a') max >>> 'c'"
        (self isPeerOf: aStringOrBlock) ifFalse: [ ^super max: aStringOrBlock ].
        ^self < aStringOrBlock ifTrue: [ aStringOrBlock ] ifFalse: [ self ]
    ]

    min: aStringOrBlock [
        (self isPeerOf: aStringOrBlock) ifFalse: [ ^super min: aStringOrBlock ].
        ^self > aStringOrBlock ifTrue: [ aStringOrBlock ] ifFalse: [ self ]
    ]

    compare: aString [
        "Ignoring case, answer 1, 2 or 3 as I sort before, with or after aString.

         ('Zebra' compare: 'ant') >>> 3"
        ^self compare: aString caseSensitive: false
    ]

    compare: aString caseSensitive: aBoolean [
        "When case counts the order is a dictionary's, with each capital before its small letter.

         ('a' compare: 'B' caseSensitive: true) >>> 1
         ('a' compare: 'A' caseSensitive: true) >>> 3"
        | common mine theirs |
        aBoolean ifFalse: [ ^(self asLowercase threeWayCompareTo: aString asLowercase) + 2 ].
        common := self charactersExactlyMatching: aString.
        common = (self size min: aString size) ifTrue: [ ^(self size - aString size) sign + 2 ].
        mine := self at: common + 1.
        theirs := aString at: common + 1.
        (mine sameAs: theirs) ifTrue: [ ^mine < theirs ifTrue: [ 1 ] ifFalse: [ 3 ] ].
        ^mine asLowercase < theirs asLowercase ifTrue: [ 1 ] ifFalse: [ 3 ]
    ]

    threeWayCompareTo: aString [
        self = aString ifTrue: [ ^0 ].
        ^self < aString ifTrue: [ -1 ] ifFalse: [ 1 ]
    ]

    sameAs: aString [
        "('Ada' sameAs: 'ADA') >>> true"
        ^self asLowercase = aString asLowercase
    ]

    caseInsensitiveLessOrEqual: aString [ ^self asLowercase <= aString asLowercase ]
    caseSensitiveLessOrEqual: aString [ ^(self compare: aString caseSensitive: true) <= 2 ]

    "Testing"

    isString [ ^true ]
    isLiteral [ ^true ]
    isByteString [ ^false ]
    isWideString [ ^false ]

    isOctetString [
        "Answer whether each of my code points fits a byte, however I am stored."
        <primitive: 'stringIsNarrowInContent'>
        self textPiecesDo: [ :piece :start | piece isOctetString ifFalse: [ ^false ] ].
        ^true
    ]

    isAsciiString [
        <primitive: 'stringIsAscii'>
        self textPiecesDo: [ :piece :start | piece isAsciiString ifFalse: [ ^false ] ].
        ^true
    ]

    isAllDigits [ ^self notEmpty and: [ self allSatisfy: [ :each | each isDigit ] ] ]
    isAllAlphaNumerics [ ^self allSatisfy: [ :each | each isAlphaNumeric ] ]
    isAllSeparators [ ^self allSatisfy: [ :each | each isSeparator ] ]
    startsWithDigit [ ^self notEmpty and: [ self first isDigit ] ]
    endsWithDigit [ ^self notEmpty and: [ self last isDigit ] ]
    endsWithAColon [ ^self notEmpty and: [ self last == $: ] ]

    "Copying"

    , aCollection [
        <primitive: 'stringConcatenate'>
        aCollection isString ifTrue: [ ^self concatenateInPieces: aCollection ].
        aCollection isCollection ifFalse: [ ^self errorNotAString: aCollection ].
        ^self , (String withAll: aCollection)
    ]

    copyFrom: start to: stop [
        <primitive: 'stringCopyRange'>
        (start isInteger and: [ start between: 1 and: self size ])
            ifFalse: [ ^self errorBadIndex: start ].
        (stop isInteger and: [ stop between: start and: self size ])
            ifFalse: [ ^self errorBadIndex: stop ].
        ^(String new: stop - start + 1) placeText: self from: start to: stop at: 1
    ]

    copyWith: aCharacter [ ^self asString , (String with: aCharacter) ]

    reversed [
        "'stressed' reversed >>> 'desserts'"
        <primitive: 'stringReversed'>
        ^self reversedInPieces
    ]

    deepCopy [ ^self shallowCopy ]

    "Converting"

    asString [ ^self ]
    string [ ^self ]

    asSymbol [
        <primitive: 'symbolIntern'>
        ^self primitiveFailed
    ]

    asLowercase [
        <primitive: 'stringAsLowercase'>
        ^self collectTextPieces: [ :piece | piece asLowercase ]
    ]

    asUppercase [
        <primitive: 'stringAsUppercase'>
        ^self collectTextPieces: [ :piece | piece asUppercase ]
    ]

    asByteString [ ^self copyFrom: 1 to: self size ]
    asOctetString [ ^self asByteString ]
    asWideString [ ^WideString withAll: self ]

    asCharacter [
        self size = 1 ifFalse: [ ^self error: self printString , ' is not a single character' ].
        ^self first
    ]

    "Printing"

    printOn: aStream [
        "'it''s' printString size >>> 7"
        self printQuotedOn: aStream
    ]

    storeOn: aStream [
        | input |
        self fitsInLiteral ifTrue: [ ^self printOn: aStream ].
        input := self asString readStream.
        aStream nextPutAll: '('''' join: {'.
        [ input atEnd ] whileFalse: [
            input atStart ifFalse: [ aStream nextPutAll: '. ' ].
            aStream store: ((input nextWhile: #fitsInLiteral) ifEmpty: [ input next ]) ].
        aStream nextPutAll: (self isSymbol ifTrue: [ '}) asSymbol' ] ifFalse: [ '})' ])
    ]

    displayString [ ^self asString ]
    displayStringOn: aStream [ aStream nextPutAll: self ]
    putOn: aStream [ aStream nextPutAll: self ]

    "Private"

    fitsInLiteral [ ^self allSatisfy: [ :each | each fitsInLiteral ] ]

    printQuotedOn: aStream [
        aStream
            nextPut: $';
            nextPutAll: ((self includes: $')
                ifTrue: [ self copyReplaceAll: '''' with: '''''' ]
                ifFalse: [ self ]);
            nextPut: $'
    ]

    isPeerOf: anObject [
        "To a plain String, a Symbol stands for a block."
        ^anObject isString and: [ self isSymbol or: [ anObject isSymbol not ] ]
    ]

    existingSymbol [
        <primitive: 'symbolFind'>
        ^self primitiveFailed
    ]

    errorBadIndex: index [
        index isInteger ifFalse: [ ^self errorNonIntegerIndex ].
        ^self errorSubscriptBounds: index
    ]

    errorNotAString: anObject [
        ^self error:
            'Expected a String, not ' , anObject briefDescription , '; send it asString first'
    ]
]

String extend [
    "Trimming"

    trimBoth [
        "'  a b ' trimBoth >>> 'a b'"
        ^self trimBoth: [ :each | each isSeparator ]
    ]

    trim [ ^self trimBoth ]
    trimmed [ ^self trimBoth ]
    withBlanksTrimmed [ ^self trimBoth ]
    trimLeft [ ^self trimLeft: [ :each | each isSeparator ] ]
    trimRight [ ^self trimRight: [ :each | each isSeparator ] ]
    trimBoth: aBlock [ ^self trimLeft: aBlock right: aBlock ]

    trimLeft: aBlock [
        "('007' trimLeft: [ :each | each = $0 ]) >>> '7'"
        ^self copyFrom: (self firstIndexFailing: aBlock) to: self size
    ]

    trimRight: aBlock [ ^self copyFrom: 1 to: (self lastIndexFailing: aBlock) ]

    trimLeft: leftBlock right: rightBlock [
        ^self copyFrom: (self firstIndexFailing: leftBlock) to: (self lastIndexFailing: rightBlock)
    ]

    withoutLeadingDigits [ ^self trimLeft: [ :each | each isDigit or: [ each isSeparator ] ] ]
    withoutTrailingDigits [ ^self trimRight: [ :each | each isDigit or: [ each isSeparator ] ] ]

    withoutPrefix: prefix [
        "('unhappy' withoutPrefix: 'un') >>> 'happy'"
        ^(self beginsWith: prefix) ifTrue: [ self allButFirst: prefix size ] ifFalse: [ self ]
    ]

    withoutSuffix: suffix [
        ^(self endsWith: suffix) ifTrue: [ self allButLast: suffix size ] ifFalse: [ self ]
    ]

    withoutPeriodSuffix [ ^(self beginsWith: '.') ifTrue: [ self ] ifFalse: [ self copyUpTo: $. ] ]

    withoutQuoting [
        "Drop a pair of single or double quotes from around me."
        | quoted |
        quoted := self size > 1 and: [ self first == self last and: [ '''"' includes: self last ] ].
        ^quoted ifTrue: [ self copyFrom: 2 to: self size - 1 ] ifFalse: [ self ]
    ]

    onlyLetters [ ^self select: [ :each | each isLetter ] ]

    withSeparatorsCompacted [
        "' a   b' withSeparatorsCompacted >>> ' a b'"
        ^self replaceSeparatorRunsBy: [ :first | Character space ]
    ]

    withBlanksCondensed [
        "' a   b' withBlanksCondensed >>> 'a b'"
        ^self trimBoth replaceSeparatorRunsBy: [ :first | first ]
    ]

    "Shortening"

    truncateTo: limit [ ^self size > limit ifTrue: [ self first: limit ] ifFalse: [ self ] ]

    truncateWithElipsisTo: limit [
        "('spyglasses' truncateWithElipsisTo: 6) >>> 'spy...'"
        ^self size > limit ifTrue: [ (self first: (limit - 3 max: 0)) , '...' ] ifFalse: [ self ]
    ]

    truncateWithEllipsisTo: limit [ ^self truncateWithElipsisTo: limit ]

    contractTo: limit [
        "Put an ellipsis in place of my middle, if I am longer than limit.

         ('abcdefghijkl' contractTo: 8) >>> 'abc...kl'"
        | kept |
        (self size <= limit or: [ limit < 5 ]) ifTrue: [ ^self truncateTo: limit ].
        kept := limit - 3.
        ^(self first: kept - (kept // 2)) , '...' , (self last: kept // 2)
    ]

    "Lengthening"

    padLeftTo: size [ ^self padLeftTo: size with: Character space ]
    padRightTo: size [ ^self padRightTo: size with: Character space ]

    padLeftTo: size with: aCharacter [
        "('7' padLeftTo: 3 with: $0) >>> '007'"
        ^(self paddingTo: size with: aCharacter) , self
    ]

    padRightTo: size with: aCharacter [ ^self , (self paddingTo: size with: aCharacter) ]

    padded: side to: size with: aCharacter [
        side = #left ifTrue: [ ^self padLeftTo: size with: aCharacter ].
        side = #right ifTrue: [ ^self padRightTo: size with: aCharacter ].
        ^self error: 'Padding goes on the #left or the #right, not ' , side printString
    ]

    surroundedBy: aString [ ^aString , self , aString ]
    surroundedBySingleQuotes [ ^self surroundedBy: '''' ]

    repeat: count [
        "('ab' repeat: 3) >>> 'ababab'"
        count < 0 ifTrue: [ ^self error: 'Cannot repeat a string ' , count printString , ' times' ].
        ^String new: self size * count streamContents: [ :out |
            count timesRepeat: [ out nextPutAll: self ] ]
    ]

    asPluralBasedOn: aNumberOrCollection [
        "('file' asPluralBasedOn: 2) >>> 'files'"
        | count |
        count := aNumberOrCollection isCollection
            ifTrue: [ aNumberOrCollection size ]
            ifFalse: [ aNumberOrCollection ].
        ^count = 1 ifTrue: [ self ] ifFalse: [ self , 's' ]
    ]

    "Changing case"

    capitalized [
        "'élan vital' capitalized >>> 'Élan vital'"
        ^(self truncateTo: 1) asUppercase , (self copyFrom: 2 to: self size)
    ]

    uncapitalized [ ^(self truncateTo: 1) asLowercase , (self copyFrom: 2 to: self size) ]
    withFirstCharacterDownshifted [ ^self uncapitalized ]

    asCamelCase [
        "'where time goes' asCamelCase >>> 'WhereTimeGoes'"
        ^'' join: (self substrings collect: [ :each | each capitalized ])
    ]

    asSnakeCase [
        "'whereTime goes' asSnakeCase >>> 'where_time_goes'"
        ^('_' join: (self substrings flatCollect: [ :each | each splitCamelCase ])) asLowercase
    ]

    "Changing in place"

    translateToLowercase [ self replaceFrom: 1 to: self size with: self asLowercase startingAt: 1 ]
    translateToUppercase [ self replaceFrom: 1 to: self size with: self asUppercase startingAt: 1 ]
    translateWith: table [ self translateFrom: 1 to: self size table: table ]

    translateFrom: start to: stop table: table [
        "The table has a character for each code point from 0. Those beyond it stay as they are."
        start to: stop do: [ :index |
            | entry |
            entry := (self at: index) codePoint + 1.
            entry <= table size ifTrue: [ self at: index put: (table at: entry) asCharacter ] ]
    ]

    "Private"

    firstIndexFailing: aBlock [
        1 to: self size do: [ :index | (aBlock value: (self at: index)) ifFalse: [ ^index ] ].
        ^self size + 1
    ]

    lastIndexFailing: aBlock [
        self size to: 1 by: -1 do: [ :index |
            (aBlock value: (self at: index)) ifFalse: [ ^index ] ].
        ^0
    ]

    paddingTo: size with: aCharacter [ ^String new: (size - self size max: 0) withAll: aCharacter ]

    replaceSeparatorRunsBy: aBlock [
        | input |
        input := self readStream.
        ^String new: self size streamContents: [ :out |
            input do: [ :each |
                each isSeparator
                    ifTrue: [ out nextPut: (aBlock value: each). input skipSeparators ]
                    ifFalse: [ out nextPut: each ] ] ]
    ]
]

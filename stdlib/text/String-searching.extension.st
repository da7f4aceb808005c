String extend [
    "Finding characters"

    indexOf: aCharacter startingAt: start [
        <primitive: 'stringIndexOf'>
        ^self searchPiecesAfter: start by: [ :index | self indexOf: aCharacter inPieceAt: index ]
    ]

    findDelimiters: delimiters startingAt: start [
        "Answer the index of the next of the delimiters, or one past my end.

         ('a,b' findDelimiters: ',;' startingAt: 1) >>> 2"
        start to: self size do: [ :index |
            (delimiters includes: (self at: index)) ifTrue: [ ^index ] ].
        ^self size + 1
    ]

    skipDelimiters: delimiters startingAt: start [
        "Answer the index of the next character that is no delimiter, or one past my end."
        start to: self size do: [ :index |
            (delimiters includes: (self at: index)) ifFalse: [ ^index ] ].
        ^self size + 1
    ]

    lastSpacePosition [ ^self findLast: [ :each | each isSeparator ] ]
    indexOfFirstUppercaseCharacter [ ^self findFirst: [ :each | each isUppercase ] ]

    String class >> findFirstInString: aString inSet: byteMap startingAt: start [
        "Answer the index of the next character whose entry among the 256 of byteMap is not 0."
        byteMap size = 256 ifFalse: [ ^0 ].
        start to: aString size do: [ :index |
            (byteMap at: (aString at: index) codePoint + 1 ifAbsent: [ 0 ]) = 0
                ifFalse: [ ^index ] ].
        ^0
    ]

    String class >> findFirstInString: aString inCharacterSet: characters startingAt: start [
        ^aString indexOfAnyOf: characters startingAt: start
    ]

    "Finding substrings"

    findString: aString startingAt: start [
        "Answer where aString next occurs, or 0. The empty string occurs nowhere.

         ('banana' findString: 'an' startingAt: 3) >>> 4"
        <primitive: 'stringFind'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        aString size > Pieces size ifTrue: [ ^self indexOfLong: aString startingAt: start ].
        ^self searchPiecesAfter: start by: [ :index | self findString: aString inPieceAt: index ]
    ]

    findString: aString [ ^self findString: aString startingAt: 1 ]

    findString: aString startingAt: start caseSensitive: aBoolean [
        aBoolean ifTrue: [ ^self findString: aString startingAt: start ].
        ^self asLowercase findString: aString asLowercase startingAt: start
    ]

    findLastOccurrenceOfString: aString startingAt: start [
        "('banana' findLastOccurrenceOfString: 'an' startingAt: 1) >>> 4"
        aString isEmpty ifTrue: [ ^0 ].
        (aString size > 256 and: [ start <= self size ]) ifTrue: [ | found |
            "Comparing so long a string at every index could take quadratic time."
            found := (self copyFrom: (start max: 1) to: self size) reversed
                findString: aString reversed.
            ^found = 0 ifTrue: [ 0 ] ifFalse: [ self size - found - aString size + 2 ] ].
        self size - aString size + 1 to: start by: -1 do: [ :index |
            (self has: aString at: index) ifTrue: [ ^index ] ].
        ^0
    ]

    findAnySubstring: strings startingAt: start [
        "Answer where any of these strings or characters next occurs, or one past my end."
        start to: self size do: [ :index |
            (strings anySatisfy: [ :each | self has: each asString at: index ])
                ifTrue: [ ^index ] ].
        ^self size + 1
    ]

    indexOfSubCollection: aCollection startingAt: start [
        <primitive: 'stringFind'>
        (aCollection isString and: [ start class == SmallInteger ]) ifTrue: [
            ^self findString: aCollection startingAt: start ].
        ^super indexOfSubCollection: aCollection startingAt: start
    ]

    includesSubstring: aString [ ^aString isEmpty or: [ (self findString: aString) > 0 ] ]

    includesSubstring: aString caseSensitive: aBoolean [
        aString isEmpty ifTrue: [ ^true ].
        ^(self findString: aString startingAt: 1 caseSensitive: aBoolean) > 0
    ]

    includesSubstring: aString at: index [ ^self has: aString at: index ]

    allRangesOfSubstring: aString [
        "Answer an Interval for each occurrence. They do not overlap.

         ('aaaaa' allRangesOfSubstring: 'aa') >>> {1 to: 2. 3 to: 4}"
        ^Array streamContents: [ :ranges |
            self indicesOfSubstring: aString do: [ :index |
                ranges nextPut: (index to: index + aString size - 1) ] ]
    ]

    occurrencesOfSubstring: aString [ ^(self allRangesOfSubstring: aString) size ]

    copyUpToSubstring: aString [ ^self readStream upToAll: aString ]

    findCloseParenthesisFor: openIndex [
        "Answer the index of the matching parenthesis, or one past my end.

         ('f(g(x))+1' findCloseParenthesisFor: 2) >>> 7"
        | depth |
        depth := 1.
        openIndex + 1 to: self size do: [ :index |
            (self at: index) == $( ifTrue: [ depth := depth + 1 ].
            ((self at: index) == $) and: [ (depth := depth - 1) = 0 ]) ifTrue: [ ^index ] ].
        ^self size + 1
    ]

    "Prefixes and suffixes"

    beginsWith: prefix [
        "('spyglass' beginsWith: 'spy') >>> true"
        ^prefix isString ifTrue: [ self has: prefix at: 1 ] ifFalse: [ super beginsWith: prefix ]
    ]

    endsWith: suffix [
        suffix isString ifFalse: [ ^super endsWith: suffix ].
        ^self has: suffix at: self size - suffix size + 1
    ]

    beginsWith: prefix caseSensitive: aBoolean [
        ^aBoolean
            ifTrue: [ self beginsWith: prefix ]
            ifFalse: [ self asLowercase beginsWith: prefix asLowercase ]
    ]

    endsWith: suffix caseSensitive: aBoolean [
        ^aBoolean
            ifTrue: [ self endsWith: suffix ]
            ifFalse: [ self asLowercase endsWith: suffix asLowercase ]
    ]

    charactersExactlyMatching: aString [
        "Answer the length of the prefix that we share.

         ('spyglass' charactersExactlyMatching: 'spin') >>> 2"
        | limit |
        limit := self size min: aString size.
        1 to: limit do: [ :index | (self at: index) = (aString at: index) ifFalse: [ ^index - 1 ] ].
        ^limit
    ]

    "Likeness"

    howManyMatch: aString [
        "Answer at how many indices we have the same character."
        ^(1 to: (self size min: aString size)) count: [ :index |
            (self at: index) = (aString at: index) ]
    ]

    editDistanceTo: aString [
        "Answer the fewest insertions, removals and replacements that turn me into aString.

         ('kitten' editDistanceTo: 'sitting') >>> 3"
        | above row |
        row := (0 to: aString size) asArray.
        1 to: self size do: [ :mine |
            above := row.
            row := Array new: above size withAll: mine.
            1 to: aString size do: [ :theirs |
                | cost |
                cost := (self at: mine) == (aString at: theirs) ifTrue: [ 0 ] ifFalse: [ 1 ].
                row at: theirs + 1 put: ((above at: theirs) + cost
                    min: ((above at: theirs + 1) min: (row at: theirs)) + 1) ] ].
        ^row last
    ]

    "Wildcards"

    match: aString [
        "I am a pattern in which * stands for any run of characters and # for any one.
         Case is ignored.

         ('*.ST' match: 'main.st') >>> true
         ('a#c' match: 'ac') >>> false"
        ^self asLowercase matchExactCase: aString asLowercase
    ]

    matchExactCase: aString [
        "On a mismatch only the latest star needs to take one more character, so no pattern takes
         exponential time."
        | here there afterStar starEnd |
        here := there := 1.
        [ there <= aString size ] whileTrue: [
            | wanted |
            wanted := here <= self size ifTrue: [ self at: here ].
            here := here + 1.
            wanted == $*
                ifTrue: [ afterStar := here. starEnd := there ]
                ifFalse: [
                    (wanted == $# or: [ wanted == (aString at: there) ])
                        ifTrue: [ there := there + 1 ]
                        ifFalse: [
                            here := afterStar ifNil: [ ^false ].
                            there := starEnd := starEnd + 1 ] ] ].
        ^(self skipDelimiters: '*' startingAt: here) > self size
    ]

    startingAt: patternStart match: aString startingAt: start [
        ^(self allButFirst: patternStart - 1) match: (aString allButFirst: start - 1)
    ]

    "Replacing"

    copyReplaceAll: old with: new [
        "('a-b-c' copyReplaceAll: '-' with: ' + ') >>> 'a + b + c'"
        | result start index |
        old isString ifFalse: [ ^super copyReplaceAll: old with: new ].
        result := WriteStream on: (String new: self size).
        start := 1.
        [ (index := self findString: old startingAt: start) > 0 ] whileTrue: [
            result next: index - start putAll: self startingAt: start; nextPutAll: new.
            start := index + old size ].
        ^result next: self size - start + 1 putAll: self startingAt: start; contents
    ]

    copyReplaceTokens: old with: new [
        "Replace old only where it stands as a whole word.

         ('a cat, a catalog' copyReplaceTokens: 'cat' with: 'dog') >>> 'a dog, a catalog'"
        | result start |
        result := WriteStream on: (String new: self size).
        start := 1.
        self indicesOfSubstring: old do: [ :index |
            ((self isInWordAt: index - 1) or: [ self isInWordAt: index + old size ])
                ifFalse: [
                    result next: index - start putAll: self startingAt: start; nextPutAll: new.
                    start := index + old size ] ].
        ^result next: self size - start + 1 putAll: self startingAt: start; contents
    ]

    copyReplaceAll: old with: new asTokens: aBoolean [
        ^aBoolean
            ifTrue: [ self copyReplaceTokens: old with: new ]
            ifFalse: [ self copyReplaceAll: old with: new ]
    ]

    "Private"

    has: aString at: index [
        <primitive: 'stringOccursAt'>
        aString isString ifFalse: [ ^self errorNotAString: aString ].
        index class == SmallInteger ifFalse: [ ^self errorBadIndex: index ].
        aString textPiecesDo: [ :piece :start |
            (self has: piece at: index + start - 1) ifFalse: [ ^false ] ].
        ^true
    ]

    isInWordAt: index [
        ^(index between: 1 and: self size) and: [ (self at: index) isAlphaNumeric ]
    ]

    indicesOfSubstring: aString do: aBlock [
        | index |
        index := self findString: aString startingAt: 1.
        [ index > 0 ] whileTrue: [
            aBlock value: index.
            index := self findString: aString startingAt: index + aString size ]
    ]
]

Collection subclass: SequenceableCollection [
    "A collection whose elements are numbered from 1. A subclass needs only size and at:, and
     at:put: if it can change. Its copies are Arrays unless it can be made with new:.

     (#(10 20 30) indexOf: 20) >>> 2"

    SequenceableCollection class >> canBeSized [
        ^self isVariable
            or: [(self class whichClassIncludesSelector: #new:) inheritsFrom: Collection class]
    ]

    species [ ^self class canBeSized ifTrue: [self class] ifFalse: [Array] ]

    newOfSize: size [
        "Answer a collection for a copy to be written into, with at:put:."
        ^self species ofSize: size
    ]

    "Accessing"

    first [ ^self at: 1 ]
    second [ ^self at: 2 ]
    third [ ^self at: 3 ]
    fourth [ ^self at: 4 ]
    fifth [ ^self at: 5 ]
    sixth [ ^self at: 6 ]
    seventh [ ^self at: 7 ]
    eighth [ ^self at: 8 ]
    ninth [ ^self at: 9 ]
    last [ ^self at: self size ]
    nextToLast [ ^self atLast: 2 ]
    middle [ ^self at: self size // 2 + 1 ]
    keys [ ^(1 to: self size) asArray ]

    at: index ifAbsent: aBlock [
        ^(index >= 1 and: [index <= self size]) ifTrue: [self at: index] ifFalse: [aBlock value]
    ]

    at: index incrementBy: amount [ ^self at: index put: (self at: index) + amount ]
    atLast: index [ ^self at: self size + 1 - index ]
    atLast: index ifAbsent: aBlock [ ^self at: self size + 1 - index ifAbsent: aBlock ]
    atLast: index put: anObject [ ^self at: self size + 1 - index put: anObject ]
    atPin: index [ ^self at: ((index min: self size) max: 1) ]
    atWrap: index [ ^self at: index - 1 \\ self size + 1 ]
    atWrap: index put: anObject [ ^self at: index - 1 \\ self size + 1 put: anObject ]
    atRandom: aGenerator [ ^self at: (aGenerator nextInteger: self emptyCheck size) ]

    atAll: indices [
        "(#(10 20 30) atAll: #(3 1)) >>> #(30 10)"
        ^(self newOfSize: indices size) fillByIndex: [:index | self at: (indices at: index)]
    ]

    after: anObject [ ^self after: anObject ifAbsent: [self errorNotFound: anObject] ]
    before: anObject [ ^self before: anObject ifAbsent: [self errorNotFound: anObject] ]

    after: anObject ifAbsent: aBlock [
        ^self at: (self indexOf: anObject ifAbsent: [^aBlock value]) + 1 ifAbsent: aBlock
    ]

    before: anObject ifAbsent: aBlock [ ^self at: (self indexOf: anObject) - 1 ifAbsent: aBlock ]

    "Replacing"

    atAllPut: anObject [ self from: 1 to: self size put: anObject ]

    atAll: indices put: anObject [
        indices do: [:index | self at: index put: anObject].
        ^anObject
    ]

    atAll: indices putAll: values [
        indices
            with: (values == self ifTrue: [self copy] ifFalse: [values])
            do: [:index :value | self at: index put: value].
        ^values
    ]

    from: start to: stop put: anObject [
        start to: stop do: [:index | self at: index put: anObject].
        ^anObject
    ]

    fillByIndex: aBlock [ 1 to: self size do: [:index | self at: index put: (aBlock value: index)] ]

    replace: aBlock [
        1 to: self size do: [:index | self at: index put: (aBlock value: (self at: index))]
    ]

    replaceAll: old with: new [
        1 to: self size do: [:index | (self at: index) = old ifTrue: [self at: index put: new]]
    ]

    replaceFrom: start to: stop with: replacement [
        replacement size = (stop - start + 1) ifFalse: [^self errorSizeMismatch].
        ^self replaceFrom: start to: stop with: replacement startingAt: 1
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        | offset |
        offset := replacementStart - start.
        (replacement == self and: [offset < 0])
            ifTrue: [stop to: start by: -1 do: [:i | self at: i put: (self at: i + offset)]]
            ifFalse: [start to: stop do: [:i | self at: i put: (replacement at: i + offset)]]
    ]

    swap: oneIndex with: otherIndex [
        | element |
        element := self at: oneIndex.
        self at: oneIndex put: (self at: otherIndex).
        self at: otherIndex put: element
    ]

    reverseInPlace [
        1 to: self size // 2 do: [:index | self swap: index with: self size + 1 - index]
    ]

    remove: anObject ifAbsent: aBlock [ ^self shouldNotImplement ]

    "Searching"

    includes: anObject [ ^(self indexOf: anObject startingAt: 1) > 0 ]
    forManySearches [ ^RepeatedSearch in: self ]
    indexOf: anObject [ ^self indexOf: anObject startingAt: 1 ]
    indexOf: anObject ifAbsent: aBlock [ ^self found: (self indexOf: anObject) ifNot: aBlock ]

    indexOf: anObject startingAt: start [
        start to: self size do: [:index | (self at: index) = anObject ifTrue: [^index]].
        ^0
    ]

    indexOf: anObject startingAt: start ifAbsent: aBlock [
        ^self found: (self indexOf: anObject startingAt: start) ifNot: aBlock
    ]

    found: index ifNot: aBlock [ ^index = 0 ifTrue: [aBlock value] ifFalse: [index] ]
    identityIndexOf: anObject [ ^self findFirst: [:each | each == anObject] ]

    identityIndexOf: anObject ifAbsent: aBlock [
        ^self found: (self identityIndexOf: anObject) ifNot: aBlock
    ]

    indicesOf: anObject [ ^self keys select: [:index | (self at: index) = anObject] ]
    lastIndexOf: anObject [ ^self lastIndexOf: anObject ifAbsent: [0] ]

    lastIndexOf: anObject ifAbsent: aBlock [
        ^self lastIndexOf: anObject startingAt: self size ifAbsent: aBlock
    ]

    lastIndexOf: anObject startingAt: start ifAbsent: aBlock [
        start to: 1 by: -1 do: [:index | (self at: index) = anObject ifTrue: [^index]].
        ^aBlock value
    ]

    indexOfAnyOf: candidates [ ^self indexOfAnyOf: candidates startingAt: 1 ]

    indexOfAnyOf: candidates ifAbsent: aBlock [
        ^self found: (self indexOfAnyOf: candidates) ifNot: aBlock
    ]

    indexOfAnyOf: candidates startingAt: start [
        ^self findFirst: [:each | candidates includes: each] startingAt: start
    ]

    indexOfAnyOf: candidates startingAt: start ifAbsent: aBlock [
        ^self found: (self indexOfAnyOf: candidates startingAt: start) ifNot: aBlock
    ]

    lastIndexOfAnyOf: candidates [ ^self findLast: [:each | candidates includes: each] ]

    lastIndexOfAnyOf: candidates startingAt: start ifAbsent: aBlock [
        start to: 1 by: -1 do: [:index | (candidates includes: (self at: index)) ifTrue: [^index]].
        ^aBlock value
    ]

    indexOfSubCollection: part [ ^self indexOfSubCollection: part startingAt: 1 ]

    indexOfSubCollection: part startingAt: start [
        "(#(1 2 1 2) indexOfSubCollection: #(1 2) startingAt: 2) >>> 3"
        part isEmpty ifTrue: [^0].
        part size > 8 ifTrue: [^self indexOfLong: part startingAt: start].
        (start max: 1) to: self size - part size + 1 do: [:index |
            (self holds: part at: index) ifTrue: [^index]].
        ^0
    ]

    indexOfSubCollection: part startingAt: start ifAbsent: aBlock [
        ^self found: (self indexOfSubCollection: part startingAt: start) ifNot: aBlock
    ]

    holds: part at: start [
        1 to: part size do: [:i | (self at: start + i - 1) = (part at: i) ifFalse: [^false]].
        ^true
    ]

    findFirst: aBlock [ ^self findFirst: aBlock startingAt: 1 ]

    findFirst: aBlock startingAt: start [
        start to: self size do: [:index | (aBlock value: (self at: index)) ifTrue: [^index]].
        ^0
    ]

    findLast: aBlock [
        self size to: 1 by: -1 do: [:index | (aBlock value: (self at: index)) ifTrue: [^index]].
        ^0
    ]

    detectIndex: aBlock [ ^self detectIndex: aBlock ifNone: [self errorNotFound: aBlock] ]
    detectIndex: aBlock ifNone: noneBlock [ ^self found: (self findFirst: aBlock) ifNot: noneBlock ]

    "Comparing"

    isSequenceable [ ^true ]

    = other [
        self == other ifTrue: [^true].
        ^self species == other species and: [self hasEqualElements: other]
    ]

    hash [
        | hash |
        hash := self size.
        1 to: self size do: [:index |
            hash := hash * 1000003 + (self at: index) hash \\ 68719476731].
        ^hash
    ]

    keyedHashOfContents [
        ^self inject: self size basicKeyedHash into: [:hash :each |
            hash mixedWithHash: each keyedHash]
    ]

    hasEqualElements: other [
        (other class == self class or: [other isCollection and: [other isSequenceable]]) ifFalse: [^false].
        ^self size = other size and: [self holds: other at: 1]
    ]

    beginsWith: prefix [ ^prefix size <= self size and: [self holds: prefix at: 1] ]
    beginsWithAnyOf: prefixes [ ^prefixes anySatisfy: [:each | self beginsWith: each] ]
    endsWithAnyOf: suffixes [ ^suffixes anySatisfy: [:each | self endsWith: each] ]

    endsWith: suffix [
        ^suffix size <= self size and: [self holds: suffix at: self size - suffix size + 1]
    ]

    "Converting"

    asStringWithCr [ ^String cr join: self ]
    asArray [ ^(Array new: self size) replaceFrom: 1 to: self size with: self startingAt: 1 ]
]

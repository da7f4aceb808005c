SequenceableCollection extend [
    "Parts"

    copyFrom: start to: stop [
        | size |
        size := stop - start + 1 max: 0.
        ^(self newOfSize: size) replaceFrom: 1 to: size with: self startingAt: start
    ]

    copyEmpty [ ^self newOfSize: 0 ]
    first: count [ ^self copyFrom: 1 to: count ]
    last: count [ ^self copyFrom: self size - count + 1 to: self size ]
    takeFirst: count [ ^self first: (count min: self size) ]
    copyLast: count [ ^self last: (count min: self size) ]
    allButFirst [ ^self allButFirst: 1 ]
    allButFirst: count [ ^self copyFrom: count + 1 to: self size ]
    allButLast [ ^self allButLast: 1 ]
    allButLast: count [ ^self copyFrom: 1 to: self size - count ]
    copyWithoutFirst [ ^self allButFirst ]

    copyAfter: anObject [ ^self allButFirst: (self indexOf: anObject ifAbsent: [self size]) ]

    copyAfterLast: anObject [
        ^self allButFirst: (self lastIndexOf: anObject ifAbsent: [self size])
    ]

    copyUpThrough: anObject [ ^self first: (self indexOf: anObject ifAbsent: [self size]) ]
    copyUpTo: anObject [ ^self copyBefore: (self indexOf: anObject) ]
    copyUpToLast: anObject [ ^self copyBefore: (self lastIndexOf: anObject) ]
    copyUpToSubCollection: part [ ^self copyBefore: (self indexOfSubCollection: part) ]

    copyBefore: indexOrZero [
        ^self first: (indexOrZero = 0 ifTrue: [self size] ifFalse: [indexOrZero - 1])
    ]

    "Extended and edited copies"

    , other [
        | size total |
        size := self size.
        total := size + other size.
        ^(self newOfSize: total)
            replaceFrom: 1 to: size with: self startingAt: 1;
            replaceFrom: size + 1 to: total with: other asSequence startingAt: 1
    ]

    copyWith: anObject [ ^(self grownBy: 1) at: self size + 1 put: anObject; yourself ]
    copyWithFirst: anObject [ ^self copyReplaceFrom: 1 to: 0 with: {anObject} ]
    copyWithoutIndex: index [ ^self copyReplaceFrom: index to: index with: #() ]

    grownBy: count [
        ^(self newOfSize: self size + count) replaceFrom: 1 to: self size with: self startingAt: 1
    ]

    copyReplaceFrom: start to: stop with: replacement [
        "A range that ends just before it starts is an insertion.

         (#(1 2 3) copyReplaceFrom: 2 to: 1 with: #(8 9)) >>> #(1 8 9 2 3)"
        | end size |
        end := start - 1 + replacement size.
        size := end + self size - stop.
        ^(self newOfSize: size)
            replaceFrom: 1 to: start - 1 with: self startingAt: 1;
            replaceFrom: start to: end with: replacement startingAt: 1;
            replaceFrom: end + 1 to: size with: self startingAt: stop + 1
    ]

    copyReplaceAll: old with: new [
        "(#(1 2 3 1 2) copyReplaceAll: #(1 2) with: #(0)) >>> #(0 3 0)"
        | result start match |
        result := OrderedCollection new: self size.
        start := 1.
        [(match := self indexOfSubCollection: old startingAt: start) > 0] whileTrue: [
            result addAll: (self copyFrom: start to: match - 1); addAll: new.
            start := match + old size].
        result addAll: (self copyFrom: start to: self size).
        ^self newWithAll: result
    ]

    copyReplacing: old withObject: new [
        ^self collect: [:each | each = old ifTrue: [new] ifFalse: [each]]
    ]

    forceTo: size paddingWith: anObject [
        size <= self size ifTrue: [^self first: size].
        ^self , (Array new: size - self size withAll: anObject)
    ]

    forceTo: size paddingStartWith: anObject [
        size <= self size ifTrue: [^self first: size].
        ^self copyReplaceFrom: 1 to: 0 with: (Array new: size - self size withAll: anObject)
    ]

    newWithAll: elements [
        ^(self newOfSize: elements size)
            replaceFrom: 1 to: elements size with: elements startingAt: 1
    ]

    asSequence [ ^self ]

    "Reordering"

    reversed [
        | size result |
        size := self size.
        result := self newOfSize: size.
        1 to: size do: [:index | result at: index put: (self at: size + 1 - index)].
        ^result
    ]

    reverse [ ^self reversed ]
    shuffle [ ^self shuffleBy: Collection randomForPicking ]
    shuffled [ ^self shuffledBy: Collection randomForPicking ]
    shuffledBy: aGenerator [ ^(self newWithAll: self) shuffleBy: aGenerator ]

    shuffleBy: aGenerator [
        self size to: 2 by: -1 do: [:index | self swap: index with: (aGenerator nextInteger: index)]
    ]

    "Sorting"

    sort [ ^self sort: nil ]
    sorted [ ^self sorted: nil ]
    sorted: aBlock [ ^(self newWithAll: self) sort: aBlock ]

    sort: aBlock [
        "Sort in place. The block says whether its first argument may come before its second, and
         nil stands for <=. Elements that may come in either order keep the one they had.

         (#(3 1 2) copy sort: [:a :b | a >= b]) >>> #(3 2 1)"
        self replaceFrom: 1 to: self size with: (self asArray sort: aBlock) startingAt: 1
    ]

    isSorted [ ^self isSortedBy: [:a :b | a <= b] ]

    isSortedBy: aBlock [
        self overlappingPairsDo: [:a :b | (aBlock value: a value: b) ifFalse: [^false]].
        ^true
    ]

    "Binary search. The block answers 0 for a match, less to look earlier, and more to look later."

    findBinary: aBlock [ ^self findBinary: aBlock ifNone: [self errorNotFound: aBlock] ]

    findBinary: aBlock ifNone: noneBlock [
        ^self findBinary: aBlock do: [:found | found] ifNone: noneBlock
    ]

    findBinary: aBlock do: foundBlock ifNone: noneBlock [
        ^self
            findBinaryIndex: aBlock
            do: [:index | foundBlock value: (self at: index)]
            ifNone: [:below :above |
                noneBlock cull: (self at: below ifAbsent: []) cull: (self at: above ifAbsent: [])]
    ]

    findBinaryIndex: aBlock [ ^self findBinaryIndex: aBlock ifNone: [self errorNotFound: aBlock] ]

    findBinaryIndex: aBlock ifNone: noneBlock [
        ^self findBinaryIndex: aBlock do: [:index | index] ifNone: noneBlock
    ]

    findBinaryIndex: aBlock do: foundBlock ifNone: noneBlock [
        | low high middle order |
        low := 1.
        high := self size.
        [low <= high] whileTrue: [
            middle := low + high // 2.
            order := aBlock value: (self at: middle).
            order = 0 ifTrue: [^foundBlock value: middle].
            order < 0 ifTrue: [high := middle - 1] ifFalse: [low := middle + 1]].
        ^noneBlock cull: high cull: low
    ]
]

ArrayedCollection subclass: Array [
    "A fixed number of slots for any objects. A literal one is read-only, and its copy is not.

     ({1 + 1. 3} collect: [:each | each * each]) >>> #(4 9)"
    <shape: #pointer>

    Array class >> new: size [
        <primitive: 'basicNewSized'>
        ^self basicNew: size
    ]

    isArray [ ^true ]
    asArray [ ^self class == Array ifTrue: [self] ifFalse: [super asArray] ]

    "Sorting"

    sort: aBlock [
        self size < 2 ifTrue: [^self].
        self mergeSortFrom: 1 to: self size by: aBlock
    ]

    mergeSortFrom: start to: stop by: aBlock [
        "A merge that is cut short has some elements twice and others not at all."
        | order original |
        order := aBlock ifNil: [[:a :b | a <= b]].
        original := self shallowCopy.
        [self sortFrom: start to: stop by: order buffer: (Array new: stop - start // 2 + 1)]
            ifCurtailed: [
                self isReadOnlyObject
                    ifFalse: [self replaceFrom: start to: stop with: original startingAt: start]]
    ]

    sortFrom: start to: stop by: aBlock buffer: buffer [
        | middle |
        stop - start < 6 ifTrue: [^self insertionSortFrom: start to: stop by: aBlock].
        middle := start + stop // 2.
        self sortFrom: start to: middle by: aBlock buffer: buffer.
        self sortFrom: middle + 1 to: stop by: aBlock buffer: buffer.
        (aBlock value: (self at: middle) value: (self at: middle + 1))
            ifFalse: [self mergeFrom: start middle: middle to: stop by: aBlock buffer: buffer]
    ]

    insertionSortFrom: start to: stop by: aBlock [
        | element hole |
        start + 1 to: stop do: [:index |
            element := self at: index.
            hole := index.
            [hole = start or: [aBlock value: (self at: hole - 1) value: element]] whileFalse: [
                self at: hole put: (self at: hole - 1).
                self at: (hole := hole - 1) put: element]]
    ]

    mergeFrom: start middle: middle to: stop by: aBlock buffer: buffer [
        "The left half moves to the buffer, so the output never catches up with the right half."
        | count left right a b |
        count := middle - start + 1.
        buffer replaceFrom: 1 to: count with: self startingAt: start.
        a := buffer at: (left := 1).
        b := self at: (right := middle + 1).
        start to: stop do: [:out |
            (aBlock value: a value: b)
                ifTrue: [
                    self at: out put: a.
                    left = count ifTrue: [^self].
                    a := buffer at: (left := left + 1)]
                ifFalse: [
                    self at: out put: b.
                    right = stop
                        ifTrue: [^self replaceFrom: out + 1 to: stop with: buffer startingAt: left].
                    b := self at: (right := right + 1)]]
    ]

    "Printing"

    isLiteral [ ^self allLeavesSatisfy: [:each | each isLiteral] depth: 100 ]

    shouldBePrintedAsLiteral [
        ^self allLeavesSatisfy: [:each | each shouldBePrintedAsLiteral] depth: 100
    ]

    isSelfEvaluating [ ^self isSelfEvaluatingWithin: 100 ]

    isSelfEvaluatingWithin: depth [
        (self class == Array and: [depth > 0]) ifFalse: [^false].
        ^self allSatisfy: [:each | each isSelfEvaluatingWithin: depth - 1]
    ]

    allLeavesSatisfy: aBlock depth: depth [
        "Answer false for Arrays nested deeper than this, as one that holds itself is."
        (self class == Array and: [depth > 0]) ifFalse: [^false].
        ^self allSatisfy: [:each |
            each class == Array
                ifTrue: [each allLeavesSatisfy: aBlock depth: depth - 1]
                ifFalse: [aBlock value: each]]
    ]

    literalEqual: other [
        (self class == other class and: [self size = other size]) ifFalse: [^false].
        self with: other do: [:mine :theirs | (mine literalEqual: theirs) ifFalse: [^false]].
        ^true
    ]

    printOn: aStream [
        "{1. 'two'. #(3)} printString >>> '#(1 ''two'' #(3))'
         {1 -> 2. 3} printString >>> '{1->2. 3}'"
        self shouldBePrintedAsLiteral ifTrue: [^self printAsLiteralFormOn: aStream].
        self isSelfEvaluating ifTrue: [^self printAsSelfEvaluatingFormOn: aStream].
        super printOn: aStream
    ]

    printAsLiteralFormOn: aStream [
        aStream nextPut: $#.
        self printElementsOn: aStream
    ]

    printAsSelfEvaluatingFormOn: aStream [
        aStream nextPut: ${.
        self printOn: aStream delimiter: '. '.
        aStream nextPut: $}
    ]

    storeOn: aStream [
        self shouldBePrintedAsLiteral ifFalse: [^super storeOn: aStream].
        (self allLeavesSatisfy: [:each | each isString not or: [each fitsInLiteral]] depth: 100)
            ifFalse: [^super storeOn: aStream].
        aStream nextPutAll: '#('.
        self do: [:each | each storeOn: aStream] separatedBy: [aStream space].
        aStream nextPut: $)
    ]
]

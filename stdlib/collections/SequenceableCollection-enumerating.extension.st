SequenceableCollection extend [
    "Visiting"

    do: aBlock [ 1 to: self size do: [:index | aBlock value: (self at: index)] ]
    reverseDo: aBlock [ self size to: 1 by: -1 do: [:index | aBlock value: (self at: index)] ]
    from: start to: stop do: aBlock [ start to: stop do: [:i | aBlock value: (self at: i)] ]
    allButFirstDo: aBlock [ self from: 2 to: self size do: aBlock ]
    allButLastDo: aBlock [ self from: 1 to: self size - 1 do: aBlock ]
    keysDo: aBlock [ 1 to: self size do: [:index | aBlock value: index] ]
    withIndexDo: aBlock [ 1 to: self size do: [:i | aBlock value: (self at: i) value: i] ]
    keysAndValuesDo: aBlock [ 1 to: self size do: [:i | aBlock value: i value: (self at: i)] ]

    reverseWithIndexDo: aBlock [
        self size to: 1 by: -1 do: [:index | aBlock value: (self at: index) value: index]
    ]

    "Mapping and filtering"

    collect: aBlock [
        | size result |
        size := self size.
        result := self newOfSize: size.
        1 to: size do: [:index | result at: index put: (aBlock value: (self at: index))].
        ^result
    ]

    withIndexCollect: aBlock [
        ^(self newOfSize: self size) fillByIndex: [:i | aBlock value: (self at: i) value: i]
    ]

    collect: aBlock from: start to: stop [ ^(self copyFrom: start to: stop) collect: aBlock ]

    withIndexSelect: aBlock [
        ^self atAll: (self keys select: [:index | aBlock value: (self at: index) value: index])
    ]

    selectWithIndex: aBlock [ ^self withIndexSelect: aBlock ]

    select: aBlock [
        | result count each |
        result := self newOfSize: self size.
        count := 0.
        1 to: self size do: [:index |
            each := self at: index.
            (aBlock value: each) ifTrue: [result at: (count := count + 1) put: each]].
        ^count = result size ifTrue: [result] ifFalse: [result copyFrom: 1 to: count]
    ]

    "Two sequences at once"

    with: other do: aBlock [
        self size = other size ifFalse: [^self errorSizeMismatch].
        1 to: self size do: [:index | aBlock value: (self at: index) value: (other at: index)]
    ]

    reverseWith: other do: aBlock [
        self size = other size ifFalse: [^self errorSizeMismatch].
        self size to: 1 by: -1 do: [:i | aBlock value: (self at: i) value: (other at: i)]
    ]

    with: other collect: aBlock [
        "(#(1 2) with: #(10 20) collect: [:a :b | a + b]) >>> #(11 22)"
        self size = other size ifFalse: [^self errorSizeMismatch].
        ^self withIndexCollect: [:each :index | aBlock value: each value: (other at: index)]
    ]

    paddedWith: other do: aBlock [
        "The shorter sequence is padded with nil."
        1 to: (self size max: other size) do: [:index |
            aBlock value: (self at: index ifAbsent: []) value: (other at: index ifAbsent: [])]
    ]

    "Neighbours"

    allPairsDo: aBlock [
        "Visit each element with each, itself included."
        self asDigitsToPower: 2 do: [:pair | aBlock valueWithArguments: pair]
    ]

    pairsDo: aBlock [
        self checkGroupsOf: 2.
        1 to: self size - 1 by: 2 do: [:i | aBlock value: (self at: i) value: (self at: i + 1)]
    ]

    pairsCollect: aBlock [
        "(#(1 2 3 4) pairsCollect: [:a :b | a * b]) >>> #(2 12)"
        self checkGroupsOf: 2.
        ^(1 to: self size - 1 by: 2)
            collect: [:i | aBlock value: (self at: i) value: (self at: i + 1)]
    ]

    overlappingPairsDo: aBlock [
        1 to: self size - 1 do: [:i | aBlock value: (self at: i) value: (self at: i + 1)]
    ]

    overlappingPairsWithIndexDo: aBlock [
        1 to: self size - 1 do: [:i | aBlock value: (self at: i) value: (self at: i + 1) value: i]
    ]

    overlappingPairsCollect: aBlock [
        "(#(1 4 9) overlappingPairsCollect: [:a :b | b - a]) >>> #(3 5)"
        ^(self newOfSize: (self size - 1 max: 0))
            fillByIndex: [:index | aBlock value: (self at: index) value: (self at: index + 1)]
    ]

    groupsOf: size atATimeDo: aBlock [
        "The block takes either one group or its elements. Only in the first case may the last
         group be short."
        self groupsOf: size atATimeCollect: aBlock
    ]

    groupsOf: size atATimeCollect: aBlock [
        | takesGroup |
        takesGroup := aBlock isSymbol or: [aBlock numArgs = 1].
        takesGroup ifFalse: [self checkGroupsOf: size].
        ^(1 to: self size by: size) collect: [:start | | group |
            group := (self copyFrom: start to: (start + size - 1 min: self size)) asArray.
            takesGroup ifTrue: [aBlock value: group] ifFalse: [aBlock valueWithArguments: group]]
    ]

    checkGroupsOf: count [
        self size \\ count = 0 ifFalse: [
            SizeMismatch signal: self size printString , ' elements do not make whole groups of '
                , count printString]
    ]

    piecesCutWhere: testBlock [
        "(#(1 2 4 5) piecesCutWhere: [:a :b | b - a > 1]) asArray >>> #(#(1 2) #(4 5))"
        | pieces |
        pieces := OrderedCollection new.
        self piecesCutWhere: testBlock do: [:piece | pieces add: piece].
        ^pieces
    ]

    piecesCutWhere: testBlock do: aBlock [
        | start |
        start := 1.
        1 to: self size do: [:i |
            (i = self size or: [testBlock value: (self at: i) value: (self at: i + 1)]) ifTrue: [
                aBlock value: (self copyFrom: start to: i).
                start := i + 1]]
    ]

    groupByRuns: aBlock [
        "(#(2 4 1 6) groupByRuns: [:each | each even]) >>> #(#(2 4) #(1) #(6))"
        ^(self piecesCutWhere: [:a :b | (aBlock value: a) ~= (aBlock value: b)]) asArray
    ]

    "Folding"

    reduce: aBlock [ ^self reduceLeft: aBlock ]

    reduceLeft: aBlock [
        "A block of more than two arguments takes several elements at each step.

         (#(10 2 3) reduceLeft: [:a :b | a - b]) >>> 5"
        | result stride |
        result := self emptyCheck first.
        stride := aBlock isSymbol ifTrue: [aBlock numArgs] ifFalse: [aBlock numArgs - 1].
        stride > 1 ifTrue: [^self reduceLeft: aBlock taking: stride].
        2 to: self size do: [:index | result := aBlock value: result value: (self at: index)].
        ^result
    ]

    reduceLeft: aBlock taking: stride [
        ^(2 to: self size by: stride) inject: self first into: [:result :start |
            aBlock valueWithArguments: {result} , (self copyFrom: start to: start + stride - 1)]
    ]

    reduceRight: aBlock [
        "(#(10 2 3) reduceRight: [:a :b | a - b]) >>> 11"
        | stride |
        stride := aBlock isSymbol ifTrue: [1] ifFalse: [aBlock numArgs - 1 max: 1].
        ^(self emptyCheck size - 1 to: 1 by: stride negated) inject: self last into: [:rest :stop |
            stride = 1
                ifTrue: [aBlock value: (self at: stop) value: rest]
                ifFalse: [
                    aBlock valueWithArguments:
                        ((self copyFrom: stop - stride + 1 to: stop) asArray copyWith: rest)]]
    ]

    "Combinatorics. The block sees the same collection each time, so it must copy what it keeps."

    permutationsDo: aBlock [ (self newWithAll: self) permutationsStartingAt: 1 do: aBlock ]

    permutationsStartingAt: start do: aBlock [
        start = self size ifTrue: [^aBlock value: self].
        start to: self size do: [:index |
            self swap: start with: index.
            self permutationsStartingAt: start + 1 do: aBlock.
            self swap: start with: index]
    ]

    permutations [
        "#(1 2) permutations >>> #(#(1 2) #(2 1))"
        ^Array streamContents: [:all | self permutationsDo: [:each | all nextPut: each copy]]
    ]

    asDigitsToPower: size do: aBlock [
        "Visit every Array of that size which can be made from the elements, with repeats."
        self digitsAt: 1 in: (Array new: size) do: aBlock
    ]

    digitsAt: position in: chosen do: aBlock [
        position > chosen size ifTrue: [^aBlock value: chosen].
        self do: [:each |
            chosen at: position put: each.
            self digitsAt: position + 1 in: chosen do: aBlock]
    ]

    combinations [
        "#(1 2) combinations >>> #(#(1) #(2) #(1 2))"
        ^Array streamContents: [:all |
            1 to: self size do: [:size |
                self combinations: size atATimeDo: [:each | all nextPut: each copy]]]
    ]

    combinations: size atATimeDo: aBlock [
        self combinationsAt: 1 in: (Array new: size) after: 0 do: aBlock
    ]

    combinationsAt: position in: chosen after: previous do: aBlock [
        position > chosen size ifTrue: [^aBlock value: chosen].
        previous + 1 to: self size - (chosen size - position) do: [:index |
            chosen at: position put: (self at: index).
            self combinationsAt: position + 1 in: chosen after: index do: aBlock]
    ]
]

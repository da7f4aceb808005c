SequenceableCollection subclass: ArrayedCollection [
    "A sequence of fixed size that holds its elements itself.

     (Array new: 2 withAll: 0) >>> #(0 0)"

    ArrayedCollection class >> new [ ^self new: 0 ]
    ArrayedCollection class >> new: size withAll: value [ ^(self new: size) atAllPut: value ]
    ArrayedCollection class >> with: a [ ^(self new: 1) at: 1 put: a; yourself ]

    ArrayedCollection class >> with: a with: b [
        ^(self new: 2) at: 1 put: a; at: 2 put: b; yourself
    ]

    ArrayedCollection class >> with: a with: b with: c [ ^self newFrom: {a. b. c} ]
    ArrayedCollection class >> with: a with: b with: c with: d [ ^self newFrom: {a. b. c. d} ]

    ArrayedCollection class >> with: a with: b with: c with: d with: e [ ^self newFrom: {a. b. c. d. e} ]

    ArrayedCollection class >> with: a with: b with: c with: d with: e with: f [ ^self newFrom: {a. b. c. d. e. f} ]

    ArrayedCollection class >> withAll: aCollection [ ^self newFrom: aCollection ]

    ArrayedCollection class >> newFrom: aCollection [
        | elements |
        elements := aCollection asSequence.
        ^(self new: elements size) replaceFrom: 1 to: elements size with: elements startingAt: 1
    ]

    species [ ^self class ]
    size [ ^self basicSize ]
    newOfSize: size [ ^self species new: size ]
    add: anObject [ ^self shouldNotImplement ]

    "Replacing"

    atAllPut: anObject [
        <primitive: 'arrayFill'>
        self basicSize > Pieces size ifTrue: [^self fillFrom: 1 to: self basicSize with: anObject].
        super from: 1 to: self size put: anObject
    ]

    from: start to: stop put: anObject [
        self fillFrom: start to: stop with: anObject.
        ^anObject
    ]

    fillFrom: start to: stop with: anObject [
        <primitive: 'arrayFillRange'>
        <piece>
        (Pieces areNeededFrom: start to: stop)
            ifFalse: [super from: start to: stop put: anObject. ^self].
        Pieces from: start to: stop do: [:first :last |
            (self fillPieceFrom: first to: last with: anObject)
                ifNil: [super from: first to: last put: anObject]]
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <primitive: 'arrayReplace'>
        (Pieces areNeededFrom: start to: stop) ifTrue: [
            ^self replacePiecesFrom: start to: stop with: replacement by: replacementStart - start].
        super replaceFrom: start to: stop with: replacement startingAt: replacementStart
    ]

    replacePiecesFrom: start to: stop with: other by: offset [
        "A move towards the end goes backwards, so as not to overwrite what it has yet to read."
        <piece>
        | replacePiece |
        replacePiece := [:first :last |
            (self replacePieceFrom: first to: last with: other startingAt: first + offset)
                ifNil: [super replaceFrom: first to: last with: other startingAt: first + offset]].
        (other == self and: [offset < 0])
            ifTrue: [Pieces from: start to: stop reverseDo: replacePiece]
            ifFalse: [Pieces from: start to: stop do: replacePiece]
    ]

    fillFrom: aCollection with: aBlock [
        aCollection withIndexDo: [:each :index | self at: index put: (aBlock value: each)]
    ]

    "Enumerating, without the blocks that going through do: would cost"

    anySatisfy: aBlock [
        1 to: self size do: [:index | (aBlock value: (self at: index)) ifTrue: [^true]].
        ^false
    ]

    allSatisfy: aBlock [
        1 to: self size do: [:index | (aBlock value: (self at: index)) ifFalse: [^false]].
        ^true
    ]

    detect: aBlock ifNone: noneBlock [
        1 to: self size do: [:index | (aBlock value: (self at: index)) ifTrue: [^self at: index]].
        ^noneBlock value
    ]

    count: aBlock [
        | count |
        count := 0.
        1 to: self size do: [:i | (aBlock value: (self at: i)) ifTrue: [count := count + 1]].
        ^count
    ]

    inject: initial into: aBlock [
        | result |
        result := initial.
        1 to: self size do: [:index | result := aBlock value: result value: (self at: index)].
        ^result
    ]

    "Printing"

    storeOn: aStream [
        aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new: '.
        aStream print: self size; nextPut: $).
        self withIndexDo: [:each :index |
            aStream nextPutAll: ' at: '; print: index; nextPutAll: ' put: '.
            each storeOn: aStream.
            aStream nextPut: $;].
        aStream nextPutAll: (self isEmpty ifTrue: [')'] ifFalse: [' yourself)'])
    ]
]

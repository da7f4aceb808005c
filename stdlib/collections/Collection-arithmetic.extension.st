Collection extend [
    "Element by element, with a number or with a sequence of the same size"

    + other [
        "#(1 2) + #(10 20) * 2 >>> #(22 44)"
        ^other adaptToCollection: self andSend: #+
    ]

    - other [ ^other adaptToCollection: self andSend: #- ]
    * other [ ^other adaptToCollection: self andSend: #* ]
    / other [ ^other adaptToCollection: self andSend: #/ ]
    // other [ ^other adaptToCollection: self andSend: #// ]
    \\ other [ ^other adaptToCollection: self andSend: #\\ ]
    ** other [ ^self raisedTo: other ]
    raisedTo: other [ ^other adaptToCollection: self andSend: #raisedTo: ]

    adaptToCollection: receiver andSend: selector [
        (receiver isSequenceable and: [self isSequenceable])
            ifFalse: [^self error: 'Arithmetic on two collections needs both to be sequences'].
        ^receiver with: self collect: [:left :right | left perform: selector with: right]
    ]

    adaptToNumber: receiver andSend: selector [
        ^self collect: [:each | receiver perform: selector with: each]
    ]

    adaptToPoint: receiver andSend: selector [ ^self adaptToNumber: receiver andSend: selector ]

    "Functions of each element"

    abs [ ^self collect: [:each | each abs] ]
    negated [ ^self collect: [:each | each negated] ]
    reciprocal [ ^self collect: [:each | each reciprocal] ]
    sign [ ^self collect: [:each | each sign] ]
    squared [ ^self collect: [:each | each * each] ]
    sqrt [ ^self collect: [:each | each sqrt] ]
    exp [ ^self collect: [:each | each exp] ]
    ln [ ^self collect: [:each | each ln] ]
    log [ ^self collect: [:each | each log] ]
    sin [ ^self collect: [:each | each sin] ]
    cos [ ^self collect: [:each | each cos] ]
    tan [ ^self collect: [:each | each tan] ]
    arcSin [ ^self collect: [:each | each arcSin] ]
    arcCos [ ^self collect: [:each | each arcCos] ]
    arcTan [ ^self collect: [:each | each arcTan] ]
    degreeSin [ ^self collect: [:each | each degreeSin] ]
    degreeCos [ ^self collect: [:each | each degreeCos] ]
    floor [ ^self collect: [:each | each floor] ]
    ceiling [ ^self collect: [:each | each ceiling] ]
    rounded [ ^self collect: [:each | each rounded] ]
    truncated [ ^self collect: [:each | each truncated] ]
    round: places [ ^self collect: [:each | each round: places] ]
    roundTo: quantum [ ^self collect: [:each | each roundTo: quantum] ]

    "Statistics"

    sum [
        "The sum starts from an element, not from 0, so durations and points add up too.

         #(1 2 3) sum >>> 6
         #() sum >>> 0"
        ^self sum: [:each | each]
    ]

    sum: aBlock [ ^self sum: aBlock ifEmpty: [0] ]

    sum: aBlock ifEmpty: emptyBlock [
        | total |
        self do: [:each |
            total := total ifNil: [aBlock value: each] ifNotNil: [total + (aBlock value: each)]].
        ^total ifNil: [emptyBlock value]
    ]

    sumNumbers [ ^self inject: 0 into: [:total :each | total + each] ]
    sumNumbers: aBlock [ ^self inject: 0 into: [:total :each | total + (aBlock value: each)] ]
    detectSum: aBlock [ ^self sumNumbers: aBlock ]
    max [ ^self inject: self anyOne into: [:best :each | best max: each] ]
    min [ ^self inject: self anyOne into: [:best :each | best min: each] ]
    max: aBlock [ ^(self detectMax: aBlock) ifNotNil: [:winner | aBlock value: winner] ]
    min: aBlock [ ^(self detectMin: aBlock) ifNotNil: [:winner | aBlock value: winner] ]
    minMax [ ^{self min. self max} ]
    range [ ^self max - self min ]
    average [ ^self emptyCheck sum / self size ]
    averageIfEmpty: aBlock [ ^self isEmpty ifTrue: [aBlock value] ifFalse: [self average] ]
    average: aBlock [ ^(self emptyCheck sum: aBlock) / self size ]
    median [ ^self asSortedCollection median ]
    mode [ ^self emptyCheck asBag sortedCounts first value ]
    stdev [ ^self sampleVariance sqrt ]

    variance [
        "The variance of a sample, which divides by one less than the size.

         #(1 2 3) variance >>> 1"
        ^self sampleVariance
    ]
]

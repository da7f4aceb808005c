SequenceableCollection subclass: Interval [
    "An arithmetic progression. Its elements are computed, and its copies with changes are Arrays.
     So are the reverse and the shifts of one with floats, which new bounds would round otherwise.

     (1 to: 10 by: 4) asArray >>> #(1 5 9)"
    | start stop step |

    Interval class >> new [ ^self from: 1 to: 0 ]
    Interval class >> from: start to: stop [ ^self basicNew setFrom: start to: stop by: 1 ]

    Interval class >> from: start to: stop by: step [
        step = 0 ifTrue: [^self error: 'The step of an interval must not be zero'].
        ^self basicNew setFrom: start to: stop by: step
    ]

    Interval class >> withAll: aCollection [
        "(Interval newFrom: #(2 4 6)) increment >>> 2"
        | numbers result |
        numbers := aCollection asArray.
        numbers isEmpty ifTrue: [^self new].
        numbers size = 1 ifTrue: [^self from: numbers first to: numbers first].
        result := self from: numbers first to: numbers last by: numbers second - numbers first.
        (result hasEqualElements: numbers)
            ifFalse: [^self error: 'The elements are not an arithmetic progression'].
        ^result
    ]

    setFrom: first to: limit by: increment [
        start := first.
        stop := limit.
        step := increment
    ]

    species [ ^Array ]
    isInterval [ ^true ]
    isSelfEvaluating [ ^self class == Interval ]

    "Accessing"

    start [ ^start ]
    stop [ ^stop ]
    increment [ ^step ]
    extent [ ^stop - start ]

    size [
        | size |
        size := stop - start // step + 1.
        ^size < 0 ifTrue: [0] ifFalse: [size]
    ]

    at: index [
        (index isInteger and: [index >= 1 and: [index <= self size]])
            ifFalse: [^self errorSubscriptBounds: index].
        ^index - 1 * step + start
    ]

    at: index put: anObject [ ^self error: 'An interval cannot be changed; use asArray first' ]
    add: anObject [ ^self shouldNotImplement ]

    "Searching"

    rangeIncludes: aNumber [
        ^step < 0
            ifTrue: [aNumber between: stop and: start]
            ifFalse: [aNumber between: start and: stop]
    ]

    indexOf: anObject startingAt: firstIndex [
        "Among floats, a number is found even when rounding has put it slightly off.

         ((0 to: 1 by: 0.1) indexOf: 0.3) >>> 4"
        | index |
        (anObject isNumber and: [anObject isFinite]) ifFalse: [^0].
        self hasFloats ifTrue: [^self indexNear: anObject startingAt: (firstIndex max: 1)].
        index := anObject asFraction - start / step + 1.
        ^(index = index floor and: [index between: (firstIndex max: 1) and: self size])
            ifTrue: [index floor]
            ifFalse: [0]
    ]

    forManySearches [ ^self ]

    "Comparing"

    hasEqualElements: other [
        (self hasIntegers and: [other class == Interval and: [other hasIntegers]])
            ifFalse: [^super hasEqualElements: other].
        ^self size = other size and: [self holds: (other first: (self size min: 2)) at: 1]
    ]

    keyedHashOfContents [ ^super keyedHashOfContents ]

    hash [
        "Answer what an Array of my elements would, without visiting them. The hashes of small
         integers of one sign are as evenly spaced as the integers."
        | size count |
        size := self size.
        (size > 200 and: [self hasIntegers and: [
            start class == SmallInteger and: [self last class == SmallInteger]]])
                ifFalse: [^super hash].
        count := start < 0 = (self last < 0)
            ifTrue: [size]
            ifFalse: [(start < 0 ifTrue: [-1] ifFalse: [0]) - start // step + 1].
        ^self
            hash: (self hash: size with: count from: start)
            with: size - count
            from: count * step + start
    ]

    "Enumerating. Each element is computed afresh, so that rounding errors do not add up."

    do: aBlock [ 0 to: self size - 1 do: [:count | aBlock value: count * step + start] ]

    reverseDo: aBlock [
        self size - 1 to: 0 by: -1 do: [:count | aBlock value: count * step + start]
    ]

    asArray [ ^self collect: [:each | each] ]

    collect: aBlock [
        | result |
        result := self species new: self size.
        1 to: result size do: [:index |
            result at: index put: (aBlock value: index - 1 * step + start)].
        ^result
    ]

    select: aBlock [
        | selection each |
        selection := OrderedCollection new.
        0 to: self size - 1 do: [:count |
            each := count * step + start.
            (aBlock value: each) ifTrue: [selection addLast: each]].
        ^selection asArray
    ]

    inject: initial into: aBlock [
        | result |
        result := initial.
        0 to: self size - 1 do: [:count |
            result := aBlock value: result value: count * step + start].
        ^result
    ]

    detect: aBlock ifNone: noneBlock [
        | each |
        0 to: self size - 1 do: [:count |
            each := count * step + start.
            (aBlock value: each) ifTrue: [^each]].
        ^noneBlock value
    ]

    reversed [
        self isEmpty ifTrue: [^self].
        self hasFloats ifTrue: [^super reversed].
        ^self class from: self last to: start by: step negated
    ]

    "Arithmetic"

    + other [
        (other isNumber and: [other isFloat not and: [self hasFloats not]])
            ifFalse: [^super + other].
        ^self class from: start + other to: self exactStop + other by: step
    ]

    - other [ ^other isNumber ifTrue: [self + other negated] ifFalse: [super - other] ]

    "Printing"

    printOn: aStream [
        aStream nextPut: $(; print: start; nextPutAll: ' to: '; print: stop.
        step == 1 ifFalse: [aStream nextPutAll: ' by: '; print: step].
        aStream nextPut: $)
    ]

    storeOn: aStream [
        aStream nextPut: $(; store: start; nextPutAll: ' to: '; store: stop.
        step == 1 ifFalse: [aStream nextPutAll: ' by: '; store: step].
        aStream nextPut: $)
    ]

    "Private"

    hasFloats [ ^start isFloat or: [step isFloat] ]
    hasIntegers [ ^self class == Interval and: [start isInteger and: [step isInteger]] ]

    hash: hash with: count from: first [
        "Take count steps of SequenceableCollection>>hash at once, by the sums of two series. The
         larger modulus keeps their divisions exact."
        | power powers weightedPowers |
        power := 1000003 raisedTo: count modulo: 68719476731 * 1000002 squared.
        powers := power - 1 // 1000002.
        weightedPowers := powers - count // 1000002.
        ^hash * power + (first hash * powers) + (step * weightedPowers) \\ 68719476731
    ]

    exactStop [
        "Answer a limit for the same elements that is not rounded when it is shifted."
        ^(stop isFloat and: [stop isFinite]) ifTrue: [self size - 1 * step + start] ifFalse: [stop]
    ]

    indexNear: aNumber startingAt: firstIndex [
        "Search the elements themselves, since rounding may have moved one by a step or more."
        | rest next |
        rest := firstIndex to: self size.
        next := firstIndex - 1 + (rest
            findBinaryIndex: [:index |
                aNumber - (self at: index) * step sign > 0 ifTrue: [1] ifFalse: [-1]]
            ifNone: [:below :above | above]).
        ^{next. next - 1}
            detect: [:index |
                (rest includes: index) and: [((self at: index) - aNumber / step) abs <= 1.0e-10]]
            ifNone: [0]
    ]
]

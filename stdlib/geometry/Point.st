Object subclass: Point [
    "A pair of coordinates, with y growing downward as on a screen. Arithmetic works on each
     coordinate, and a number stands for the point with that number twice.

     (1 @ 2) + (10 @ 20) * 2 >>> (22 @ 44)"
    | x y |

    Point class >> x: anX y: aY [ ^self basicNew setX: anX setY: aY ]

    Point class >> r: radius degrees: angle [
        "(Point r: 2 degrees: 90) >>> (0 @ 2)"
        ^self x: radius * angle degreeCos y: radius * angle degreeSin
    ]

    "Accessing"

    x [ ^x ]
    y [ ^y ]
    max [ ^x max: y ]
    min [ ^x min: y ]

    "Arithmetic"

    + operand [
        operand isPoint ifTrue: [^x + operand x @ (y + operand y)].
        ^operand adaptToPoint: self andSend: #+
    ]

    - operand [
        operand isPoint ifTrue: [^x - operand x @ (y - operand y)].
        ^operand adaptToPoint: self andSend: #-
    ]

    * operand [
        operand isPoint ifTrue: [^x * operand x @ (y * operand y)].
        operand isNumber ifTrue: [^x * operand @ (y * operand)].
        ^operand adaptToPoint: self andSend: #*
    ]

    / operand [
        operand isPoint ifTrue: [^x / operand x @ (y / operand y)].
        operand isNumber ifTrue: [^x / operand @ (y / operand)].
        ^operand adaptToPoint: self andSend: #/
    ]

    // operand [
        operand isPoint ifTrue: [^x // operand x @ (y // operand y)].
        ^operand adaptToPoint: self andSend: #//
    ]

    \\ operand [
        operand isPoint ifTrue: [^x \\ operand x @ (y \\ operand y)].
        ^operand adaptToPoint: self andSend: #\\
    ]

    abs [ ^x abs @ y abs ]
    negated [ ^x negated @ y negated ]
    reciprocal [ ^x reciprocal @ y reciprocal ]
    sign [ ^x sign @ y sign ]
    squared [ ^self * self ]

    "Comparing"

    = anObject [ ^anObject isPoint and: [x = anObject x and: [y = anObject y]] ]
    hash [ ^x hash mixedWithHash: y hash ]
    keyedHashOfContents [ ^x keyedHash mixedWithHash: y keyedHash ]

    < aPoint [
        "The order is partial: both coordinates must agree.

         (1 @ 5) < (2 @ 3) >>> false"
        ^x < aPoint x and: [y < aPoint y]
    ]

    <= aPoint [ ^x <= aPoint x and: [y <= aPoint y] ]
    > aPoint [ ^x > aPoint x and: [y > aPoint y] ]
    >= aPoint [ ^x >= aPoint x and: [y >= aPoint y] ]
    between: low and: high [ ^self >= low and: [self <= high] ]
    max: aPoint [ ^(x max: aPoint x) @ (y max: aPoint y) ]
    min: aPoint [ ^(x min: aPoint x) @ (y min: aPoint y) ]
    min: upperBound max: lowerBound [ ^(self min: upperBound) max: lowerBound ]
    closeTo: aPoint [ ^self closeTo: aPoint precision: Float defaultComparisonPrecision ]

    closeTo: aPoint precision: tolerance [
        ^(x closeTo: aPoint x precision: tolerance) and: [y closeTo: aPoint y precision: tolerance]
    ]

    "Testing"

    isPoint [ ^true ]
    isZero [ ^x isZero and: [y isZero] ]
    isIntegerPoint [ ^x isInteger and: [y isInteger] ]
    isSelfEvaluating [ ^self class == Point ]

    "Rounding"

    rounded [ ^x rounded @ y rounded ]
    truncated [ ^x truncated @ y truncated ]
    floor [ ^x floor @ y floor ]
    ceiling [ ^x ceiling @ y ceiling ]
    roundTo: grid [ ^(x roundTo: grid asPoint x) @ (y roundTo: grid asPoint y) ]
    roundUpTo: grid [ ^(x roundUpTo: grid asPoint x) @ (y roundUpTo: grid asPoint y) ]
    roundDownTo: grid [ ^(x roundDownTo: grid asPoint x) @ (y roundDownTo: grid asPoint y) ]
    truncateTo: grid [ ^(x truncateTo: grid asPoint x) @ (y truncateTo: grid asPoint y) ]
    grid: grid [ ^(self + (grid // 2)) truncateTo: grid ]

    "Vectors"

    r [
        "(3 @ 4) r >>> 5"
        | square |
        square := self dotProduct: self.
        (square isFloat and: [square isInfinite or: [square < Float fminNormalized]]) ifTrue: [
            (x isFinite and: [y isFinite])
                ifTrue: [^(x asFraction squared + y asFraction squared) sqrt asFloat]].
        ^square sqrt
    ]

    angle [ ^y arcTan: x ]
    theta [ ^self angle < 0 ifTrue: [self angle + Float twoPi] ifFalse: [self angle] ]
    degrees [ ^self theta radiansToDegrees ]
    angleWith: aPoint [ ^(self crossProduct: aPoint) abs arcTan: (self dotProduct: aPoint) ]
    bearingToPoint: aPoint [ ^((aPoint - self) degrees + 90) rounded \\ 360 ]
    dotProduct: aPoint [ ^x * aPoint x + (y * aPoint y) ]
    crossProduct: aPoint [ ^x * aPoint y - (y * aPoint x) ]
    normalized [ ^self / self r ]
    normal [ ^self isZero ifTrue: [-1 @ 0] ifFalse: [self rightRotated normalized] ]
    distanceTo: aPoint [ ^(aPoint - self) r ]
    dist: aPoint [ ^self distanceTo: aPoint ]
    squaredDistanceTo: aPoint [ ^(x - aPoint x) squared + (y - aPoint y) squared ]
    interpolateTo: aPoint at: proportion [ ^self + (aPoint - self * proportion) ]

    quadrantOf: aPoint [
        "Answer where I lie as seen from aPoint: 1 is below and to the right, and on clockwise."
        x <= aPoint x ifTrue: [^y < aPoint y ifTrue: [3] ifFalse: [2]].
        ^y <= aPoint y ifTrue: [4] ifFalse: [1]
    ]

    "Lines"

    sideOf: aPoint [ ^(self crossProduct: aPoint) sign ]
    to: end sideOf: aPoint [ ^end - self sideOf: aPoint - self ]

    to: end intersects: otherStart to: otherEnd [
        "Answer whether the two segments share a point.

         (0 @ 0 to: 2 @ 2 intersects: 0 @ 2 to: 2 @ 0) >>> true"
        ^(self to: end sideOf: otherStart) * (self to: end sideOf: otherEnd) <= 0
            and: [(otherStart to: otherEnd sideOf: self)
                * (otherStart to: otherEnd sideOf: end) <= 0
            and: [(self min: end) <= (otherStart max: otherEnd)
            and: [(otherStart min: otherEnd) <= (self max: end)]]]
    ]

    nearestPointAlongLineFrom: start to: end [
        | direction |
        start = end ifTrue: [^start].
        direction := end - start.
        ^start
            interpolateTo: end
            at: (self - start dotProduct: direction) / (direction dotProduct: direction)
    ]

    nearestPointOnLineFrom: start to: end [
        ^(self nearestPointAlongLineFrom: start to: end) adhereTo: (start rectangle: end)
    ]

    onLineFrom: start to: end [ ^self onLineFrom: start to: end within: 2 ]

    onLineFrom: start to: end within: tolerance [
        ^(self distanceTo: (self nearestPointOnLineFrom: start to: end)) <= tolerance
    ]

    insideTriangle: first with: second with: third [
        | sides |
        sides := {first to: second sideOf: self. second to: third sideOf: self.
            third to: first sideOf: self}.
        ^(first to: second sideOf: third) ~= 0 and: [sides max - sides min < 2]
    ]

    "Transforming"

    transposed [ ^y @ x ]
    leftRotated [ ^y @ x negated ]
    rightRotated [ ^y negated @ x ]
    translateBy: delta [ ^self + delta ]
    scaleBy: factor [ ^self * factor ]
    scaleTo: extent [ ^self * (extent / self) min ]
    adhereTo: aRectangle [ ^self min: aRectangle corner max: aRectangle origin ]

    scaleFrom: source to: destination [
        ^destination origin + (self - source origin * destination extent // source extent)
    ]

    rotateBy: radians about: center [
        "Anticlockwise, as a screen shows it."
        | arm |
        arm := self - center.
        ^center + (arm * radians cos) + (arm leftRotated * radians sin)
    ]

    rotateBy: direction centerAt: center [
        "The direction is #left, #right or #pi."
        direction == #right ifTrue: [^center + (self - center) rightRotated].
        direction == #left ifTrue: [^center + (self - center) leftRotated].
        direction == #pi ifTrue: [^center * 2 - self].
        ^self error: 'A rotation is #left, #right or #pi, not ' , direction printString
    ]

    flipBy: direction centerAt: center [
        direction == #vertical ifTrue: [^x @ (center y * 2 - y)].
        direction == #horizontal ifTrue: [^center x * 2 - x @ y].
        ^self error: 'A flip is #vertical or #horizontal, not ' , direction printString
    ]

    "Neighbours"

    fourDirections [ ^{self leftRotated. self rightRotated. self. self negated} ]
    fourNeighbors [ ^{x + 1 @ y. x @ (y + 1). x - 1 @ y. x @ (y - 1)} ]

    eightNeighbors [
        ^{x + 1 @ y. x + 1 @ (y + 1). x @ (y + 1). x - 1 @ (y + 1).
          x - 1 @ y. x - 1 @ (y - 1). x @ (y - 1). x + 1 @ (y - 1)}
    ]

    "Converting"

    asPoint [ ^self ]
    asIntegerPoint [ ^x asInteger @ y asInteger ]
    asFloatPoint [ ^x asFloat @ y asFloat ]
    corner: aPoint [ ^Rectangle origin: self corner: aPoint ]
    extent: aPoint [ ^Rectangle origin: self extent: aPoint ]
    rectangle: aPoint [ ^Rectangle point: self point: aPoint ]
    adaptToNumber: aNumber andSend: selector [ ^aNumber @ aNumber perform: selector with: self ]

    adaptToCollection: aCollection andSend: selector [
        ^aCollection collect: [:each | each perform: selector with: self]
    ]

    "Printing"

    printOn: aStream [
        "The space keeps @- from reading as one selector.

         (1 @ -2) printString >>> '(1@ -2)'"
        aStream nextPut: $(; print: x; nextPut: $@.
        (y isNumber and: [y signBit = 1]) ifTrue: [aStream space].
        aStream print: y; nextPut: $)
    ]

    storeOn: aStream [ aStream nextPut: $(; store: x; nextPutAll: ' @ '; store: y; nextPut: $) ]

    "Private"

    setX: anX setY: aY [
        x := anX.
        y := aY
    ]
]

Object subclass: Rectangle [
    "An area with sides parallel to the axes, from its origin at the top left to its corner at the
     bottom right. It holds its top and left edges, but not the other two.

     (0 @ 0 extent: 4 @ 3) area >>> 12"
    | origin corner |

    Rectangle class >> origin: topLeft corner: bottomRight [
        "Any two opposite corners will do, so an extent is never negative."
        ^self point: topLeft point: bottomRight
    ]

    Rectangle class >> origin: topLeft extent: extent [
        ^self origin: topLeft corner: topLeft + extent
    ]

    Rectangle class >> point: one point: opposite [ ^self basicNew setPoint: one point: opposite ]

    Rectangle class >> center: center extent: extent [
        ^self origin: center - (extent / 2) extent: extent
    ]

    Rectangle class >> left: left right: right top: top bottom: bottom [
        ^self origin: left @ top corner: right @ bottom
    ]

    Rectangle class >> encompassing: points [
        "(Rectangle encompassing: {1 @ 5. 3 @ 2}) >>> (1 @ 2 corner: 3 @ 5)"
        ^self merging: (points asArray collect: [:each | each corner: each])
    ]

    Rectangle class >> merging: rectangles [
        ^rectangles inject: rectangles anyOne into: [:all :each | all merge: each]
    ]

    "Measuring"

    origin [ ^origin ]
    corner [ ^corner ]
    extent [ ^corner - origin ]
    width [ ^corner x - origin x ]
    height [ ^corner y - origin y ]
    area [ ^self width * self height ]
    left [ ^origin x ]
    right [ ^corner x ]
    top [ ^origin y ]
    bottom [ ^corner y ]

    "Landmarks"

    center [
        "Rounded down to whole coordinates; floatCenter is not."
        ^origin + corner // 2
    ]

    floatCenter [ ^origin + corner / 2.0 ]
    topLeft [ ^origin ]
    topRight [ ^self right @ self top ]
    bottomLeft [ ^self left @ self bottom ]
    bottomRight [ ^corner ]
    topCenter [ ^self center x @ self top ]
    bottomCenter [ ^self center x @ self bottom ]
    leftCenter [ ^self left @ self center y ]
    rightCenter [ ^self right @ self center y ]
    corners [ ^{self topLeft. self bottomLeft. self bottomRight. self topRight} ]
    innerCorners [ ^(origin corner: corner - 1) corners ]

    pointNearestTo: aPoint [
        "Answer the nearest point of my border."
        (self containsPoint: aPoint) ifFalse: [^aPoint adhereTo: self].
        ^{self left @ aPoint y. self right @ aPoint y. aPoint x @ self top. aPoint x @ self bottom}
            detectMin: [:each | each squaredDistanceTo: aPoint]
    ]

    "Testing"

    = anObject [
        ^self species = anObject species
            and: [origin = anObject origin and: [corner = anObject corner]]
    ]

    hash [ ^origin hash mixedWithHash: corner hash ]
    keyedHashOfContents [ ^origin keyedHash mixedWithHash: corner keyedHash ]

    closeTo: aRectangle [
        ^(origin closeTo: aRectangle origin) and: [corner closeTo: aRectangle corner]
    ]

    isRectangle [ ^true ]
    isSelfEvaluating [ ^self class == Rectangle ]
    isZero [ ^origin isZero and: [corner isZero] ]
    isTall [ ^self height > self width ]
    isWide [ ^self width > self height ]
    hasPositiveExtent [ ^origin < corner ]
    containsPoint: aPoint [ ^origin <= aPoint and: [aPoint < corner] ]
    containsRect: aRectangle [ ^origin <= aRectangle origin and: [aRectangle corner <= corner] ]
    intersects: aRectangle [ ^origin < aRectangle corner and: [aRectangle origin < corner] ]

    "Combining"

    intersect: aRectangle [
        "Rectangles that do not meet give an empty one."
        ^self from: (origin max: aRectangle origin) upTo: (corner min: aRectangle corner)
    ]

    intersect: aRectangle ifNone: aBlock [
        ^(self intersects: aRectangle) ifTrue: [self intersect: aRectangle] ifFalse: aBlock
    ]

    merge: aRectangle [ ^(origin min: aRectangle origin) corner: (corner max: aRectangle corner) ]
    quickMerge: aRectangle [ ^aRectangle ifNil: [self] ifNotNil: [self merge: aRectangle] ]
    encompass: aPoint [ ^(origin min: aPoint) corner: (corner max: aPoint) ]

    areasOutside: aRectangle [
        "Answer rectangles that cover the part of me which aRectangle leaves uncovered."
        | hole band |
        hole := self intersect: aRectangle ifNone: [^{self}].
        band := (self withTop: hole top) withBottom: hole bottom.
        ^{self withBottom: hole top. self withTop: hole bottom.
          band withRight: hole left. band withLeft: hole right}
            select: [:each | each hasPositiveExtent]
    ]

    "Moving"

    translateBy: delta [ ^origin + delta corner: corner + delta ]
    align: landmark with: aPoint [ ^self translateBy: aPoint - landmark ]
    translatedToBeWithin: bounds [ ^self translateBy: (self amountToTranslateWithin: bounds) ]

    amountToTranslateWithin: bounds [
        "If I do not fit, my top left stays inside."
        ^(origin min: bounds corner - self extent max: bounds origin) - origin
    ]

    rotateBy: direction centerAt: center [
        ^(origin rotateBy: direction centerAt: center)
            rectangle: (corner rotateBy: direction centerAt: center)
    ]

    flipBy: direction centerAt: center [
        ^(origin flipBy: direction centerAt: center)
            rectangle: (corner flipBy: direction centerAt: center)
    ]

    "Resizing"

    scaleBy: factor [ ^origin * factor rectangle: corner * factor ]
    expandBy: margin [ ^self outsetBy: margin ]
    extendBy: margin [ ^origin corner: corner + (self marginsFrom: margin) last ]

    insetBy: margin [
        "The margin is a number, a point, or a rectangle with a width for each side.

         ((0 @ 0 corner: 10 @ 10) insetBy: 2) >>> (2 @ 2 corner: 8 @ 8)"
        | margins |
        margins := self marginsFrom: margin.
        ^self insetOriginBy: margins first cornerBy: margins last
    ]

    outsetBy: margin [
        | margins |
        margins := self marginsFrom: margin.
        ^self insetOriginBy: margins first negated cornerBy: margins last negated
    ]

    insetOriginBy: originDelta cornerBy: cornerDelta [
        "Margins that overlap leave nothing.

         ((0 @ 0 corner: 10 @ 10) insetBy: 8) area >>> 0"
        ^self from: origin + originDelta upTo: corner - cornerDelta
    ]

    withLeft: x [ ^x @ self top corner: corner ]
    withRight: x [ ^origin corner: x @ self bottom ]
    withTop: y [ ^self left @ y corner: corner ]
    withBottom: y [ ^origin corner: self right @ y ]
    withWidth: width [ ^self withRight: self left + width ]
    withHeight: height [ ^self withBottom: self top + height ]
    left: x [ ^self withLeft: x ]
    right: x [ ^self withRight: x ]
    top: y [ ^self withTop: y ]
    bottom: y [ ^self withBottom: y ]

    interpolateTo: aRectangle at: proportion [
        ^(origin interpolateTo: aRectangle origin at: proportion)
            corner: (corner interpolateTo: aRectangle corner at: proportion)
    ]

    "Rounding"

    rounded [ ^origin rounded corner: corner rounded ]
    truncated [ ^origin truncated corner: corner truncated ]
    floor [ ^origin floor corner: corner floor ]
    ceiling [ ^origin ceiling corner: corner ceiling ]
    expanded [ ^origin floor corner: corner ceiling ]
    compressed [ ^self from: origin ceiling upTo: corner floor ]
    roundTo: grid [ ^(origin roundTo: grid) corner: (corner roundTo: grid) ]
    truncateTo: grid [ ^(origin truncateTo: grid) corner: (corner truncateTo: grid) ]

    "Printing"

    printOn: aStream [ aStream print: origin; nextPutAll: ' corner: '; print: corner ]

    storeOn: aStream [
        aStream nextPut: $(; store: origin; nextPutAll: ' corner: '; store: corner; nextPut: $)
    ]

    "Private"

    setPoint: one point: opposite [
        origin := one min: opposite.
        corner := one max: opposite
    ]

    from: topLeft upTo: bottomRight [ ^topLeft corner: (bottomRight max: topLeft) ]

    marginsFrom: margin [
        "Answer the margins at the top left and at the bottom right."
        ^margin isRectangle ifTrue: [{margin origin. margin corner}] ifFalse: [{margin. margin}]
    ]
]

Object subclass: Magnitude [
    "Something that has a place in an order. A subclass defines <, = and hash, and gets the rest.

     (5 between: 1 and: 9) >>> true"

    "Comparing"

    < aMagnitude [ ^self subclassResponsibility ]
    > aMagnitude [ ^aMagnitude < self ]
    <= aMagnitude [ ^(self > aMagnitude) not ]
    >= aMagnitude [ ^aMagnitude <= self ]

    between: low and: high [ ^self >= low and: [self <= high] ]

    compareWith: aMagnitude ifLesser: lesserBlock ifEqual: equalBlock ifGreater: greaterBlock [
        self < aMagnitude ifTrue: [^lesserBlock value].
        ^self = aMagnitude ifTrue: [equalBlock value] ifFalse: [greaterBlock value]
    ]

    "Choosing"

    max: aMagnitude [ ^self > aMagnitude ifTrue: [self] ifFalse: [aMagnitude] ]
    min: aMagnitude [ ^self < aMagnitude ifTrue: [self] ifFalse: [aMagnitude] ]

    min: upperBound max: lowerBound [
        "(15 min: 10 max: 1) >>> 10"
        ^(self min: upperBound) max: lowerBound
    ]

    clampBetween: lowerBound and: upperBound [ ^self min: upperBound max: lowerBound ]
    clampHigh: upperBound [ ^self min: upperBound ]
    clampLow: lowerBound [ ^self max: lowerBound ]
    clampLow: lowerBound high: upperBound [ ^self min: upperBound max: lowerBound ]
]

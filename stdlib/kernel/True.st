Boolean subclass: True [
    "The class of true.

     (true ifTrue: [1] ifFalse: [2]) >>> 1"

    "Logic"

    not [ ^false ]

    & aBoolean [ ^aBoolean ]

    | aBoolean [ ^true ]

    and: aBlock [ ^aBlock value ]

    or: aBlock [ ^true ]

    xor: aBooleanOrBlock [ ^aBooleanOrBlock value not ]

    "Branching"

    ifTrue: trueBlock [ ^trueBlock value ]

    ifFalse: falseBlock [ ^nil ]

    ifTrue: trueBlock ifFalse: falseBlock [ ^trueBlock value ]

    ifFalse: falseBlock ifTrue: trueBlock [ ^trueBlock value ]

    "Converting"

    asBit [ ^1 ]

    printOn: aStream [ aStream nextPutAll: 'true' ]
]

Boolean subclass: False [
    "The class of false.

     (false ifTrue: [1] ifFalse: [2]) >>> 2"

    "Logic"

    not [ ^true ]

    & aBoolean [ ^false ]

    | aBoolean [ ^aBoolean ]

    and: aBlock [ ^false ]

    or: aBlock [ ^aBlock value ]

    xor: aBooleanOrBlock [ ^aBooleanOrBlock value ]

    "Branching"

    ifTrue: trueBlock [ ^nil ]

    ifFalse: falseBlock [ ^falseBlock value ]

    ifTrue: trueBlock ifFalse: falseBlock [ ^falseBlock value ]

    ifFalse: falseBlock ifTrue: trueBlock [ ^falseBlock value ]

    "Converting"

    asBit [ ^0 ]

    printOn: aStream [ aStream nextPutAll: 'false' ]
]

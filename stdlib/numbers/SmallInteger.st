Integer subclass: SmallInteger [
    "An integer of 61 bits, sign included. It lives in the reference itself, so arithmetic on it
     allocates nothing.

     (SmallInteger maxVal + 1) class >>> LargePositiveInteger"

    SmallInteger class >> maxVal [ ^16rFFFFFFFFFFFFFFF ]
    SmallInteger class >> minVal [ ^-16r1000000000000000 ]

    isLarge [ ^false ]
    abs [ ^self < 0 ifTrue: [0 - self] ifFalse: [self] ]
    ln [ ^self asFloat ln ]

    sqrt [
        | root whole |
        root := self asFloat sqrt.
        whole := root rounded.
        ^whole * whole = self ifTrue: [whole] ifFalse: [root]
    ]

    "Printing"

    printString [ <primitive: 'numeralPrintSmallInteger'> ^self primitiveFailed ]
    printOn: aStream [ aStream nextPutAll: self printString ]
    asString [ ^self printString ]

    "Copying"

    shallowCopy [ ^self ]
    deepCopy [ ^self ]
]

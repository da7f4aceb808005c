ThirtyTwoBitRegister subclass: SixtyFourBitRegister [
    "The same with twice the bits."

    halfBits [ ^32 ]
]

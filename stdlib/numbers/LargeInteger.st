Integer subclass: LargeInteger [
    "An integer beyond the range of SmallInteger. Its bytes are its magnitude, the lowest first, and
     its class is its sign.

     (1 << 64) bytesCount >>> 9"
    <shape: #byte>

    isLarge [ ^true ]

    byteAt: index [ ^index > self basicSize ifTrue: [0] ifFalse: [self basicAt: index] ]
]

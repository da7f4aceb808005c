Integer extend [
    "Keyed hashes"

    keyedHashOfContents [
        "Two SmallIntegers at most share a hash, but any number of large integers can."
        ^(self class == SmallInteger ifTrue: [self hash] ifFalse: [self]) basicKeyedHash
    ]

    basicKeyedHash [
        <primitive: 'keyedHash'>
        | half high |
        half := self abs highBit // 2.
        high := self abs >> half.
        ^high basicKeyedHash mixedWithHash: (self abs - (high << half)) basicKeyedHash
    ]
]

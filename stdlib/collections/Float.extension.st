Float extend [
    keyedHashOfContents [
        (self isFinite and: [self = self truncated]) ifTrue: [^self truncated keyedHash].
        ^self hash basicKeyedHash
    ]
]

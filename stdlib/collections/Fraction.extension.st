Fraction extend [
    keyedHashOfContents [
        | lowest |
        lowest := numerator / denominator.
        lowest isInteger ifTrue: [^lowest keyedHash].
        lowest isAnExactFloat ifTrue: [^lowest asFloat keyedHash].
        ^lowest numerator keyedHash mixedWithHash: lowest denominator keyedHash
    ]
]

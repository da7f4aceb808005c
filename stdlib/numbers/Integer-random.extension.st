Integer extend [
    "Drawing at random"

    atRandom [
        "Answer an integer from 1 to me; for 0 that is 0, and for a negative integer it is negative.

         (6 atRandom between: 1 and: 6) >>> true"
        ^self atRandom: SharedRandom globalGenerator
    ]

    atRandom: aRandom [
        self > 0 ifTrue: [^aRandom nextInteger: self].
        ^self = 0 ifTrue: [0] ifFalse: [(self negated atRandom: aRandom) negated]
    ]
]

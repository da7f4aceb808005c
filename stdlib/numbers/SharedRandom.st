Random subclass: SharedRandom [
    "Holds the generator behind atRandom and shuffled. To make those repeatable, seed it:
     SharedRandom globalGenerator seed: 42."
    GlobalGenerator := nil.

    SharedRandom class >> globalGenerator [
        <atomic>
        ^GlobalGenerator ifNil: [GlobalGenerator := self new]
    ]
]

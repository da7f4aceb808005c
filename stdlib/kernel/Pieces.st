Object subclass: Pieces [
    "Work on a long indexable object, in pieces between which other processes can run. The bulk
     primitives fail for more than a piece, and their methods come here. A profile charges what is
     marked <piece> to the method that asked for the work."

    Pieces class >> size [ ^32768 ]

    Pieces class >> areNeededFrom: start to: stop [
        ^start isInteger and: [stop isInteger and: [stop - start >= self size]]
    ]

    Pieces class >> from: start to: stop do: aBlock [
        <piece>
        | first |
        first := start.
        [first <= stop] whileTrue: [
            aBlock value: first value: (first + self size - 1 min: stop).
            first := first + self size]
    ]

    Pieces class >> from: start to: stop reverseDo: aBlock [
        <piece>
        | last |
        last := stop.
        [last >= start] whileTrue: [
            aBlock value: (last - self size + 1 max: start) value: last.
            last := last - self size]
    ]

    Pieces class >> newInstanceOf: aClass size: size [
        <piece>
        | instance |
        instance := (aClass primitiveNew: 1) blankOfSize: size.
        self from: 1 to: size do: [:first :last | instance fillPieceFrom: first to: last with: nil].
        ^instance
    ]

    Pieces class >> copyOf: anObject [
        <piece>
        | size copy |
        size := anObject indexableSize.
        copy := anObject blankOfSize: size.
        self from: 1 to: size do: [:first :last |
            "This fails if another process has made it a wide string, or another object."
            (copy replacePieceFrom: first to: last with: anObject startingAt: first) == nil
                ifTrue: [^anObject clone]].
        ^copy
    ]

    Pieces class >> hashOf: aSequence using: aBlock [
        "Mix what aBlock answers for a copy of each piece."
        <piece>
        | hash |
        hash := aSequence size.
        self from: 1 to: aSequence size do: [:first :last |
            hash := hash mixedWithHash: (aBlock value: (aSequence copyFrom: first to: last))].
        ^hash
    ]
]

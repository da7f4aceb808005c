SequenceableCollection extend [
    @ other [ ^self with: other collect: [:x :y | x @ y] ]

    cumsum [
        "#(1 2 3) cumsum >>> #(1 3 6)"
        | total |
        total := 0.
        ^self collect: [:each | total := total + each]
    ]

    closeTo: other [ ^self matches: other by: [:a :b | a closeTo: b] ]

    closeTo: other precision: precision [
        ^self matches: other by: [:a :b | a closeTo: b precision: precision]
    ]

    matches: other by: aBlock [
        (other isCollection and: [other isSequenceable and: [self size = other size]])
            ifFalse: [^false].
        self with: other do: [:a :b | (aBlock value: a value: b) ifFalse: [^false]].
        ^true
    ]
]

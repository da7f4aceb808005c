SequenceableCollection extend [
    "Comparing numbers"

    closeTo: numbers [
        "({0.1 + 0.2. 1} closeTo: #(0.3 1)) >>> true"
        ^self closeTo: numbers precision: Float defaultComparisonPrecision
    ]

    closeTo: numbers precision: tolerance [
        (numbers isCollection and: [self size = numbers size]) ifFalse: [^false].
        self with: numbers do: [:mine :theirs |
            (mine closeTo: theirs precision: tolerance) ifFalse: [^false]].
        ^true
    ]
]

SequenceableCollection extend [
    @ other [ ^self with: other collect: [:x :y | x @ y] ]

    cumsum [
        "#(1 2 3) cumsum >>> #(1 3 6)"
        | total |
        total := 0.
        ^self collect: [:each | total := total + each]
    ]
]

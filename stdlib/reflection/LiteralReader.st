Object subclass: LiteralReader [
    "Reads text as the inside of a literal array. The text is compiled as the argument of a pragma,
     so whatever it holds, none of it runs."

    LiteralReader class >> read: aString [
        <atomic>
        self compile: 'literals <are: #(' , aString , ')>'.
        ^(self >> #literals pragmaAt: #are:) argumentAt: 1
    ]
]

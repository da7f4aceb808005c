String extend [
    parseLiterals [
        "'1 two (3)' parseLiterals >>> #(1 two #(3))"
        ^LiteralReader read: self
    ]

    "Finding by name"

    asClass [
        "#Array asClass >>> Array"
        ^Smalltalk at: self
    ]

    asClassIfAbsent: aBlock [ ^Smalltalk at: self ifAbsent: aBlock ]

    asClassIfPresent: aBlock [ ^Smalltalk at: self ifPresent: aBlock ]

    asPackage [ ^Package named: self ]
]

Symbol extend [
    isSelectorSymbol [
        ^Smalltalk allClasses anySatisfy: [:each | (each includesSelector: self) or: [each class includesSelector: self]]
    ]

    implementors [ ^Smalltalk globals allBehaviors select: [:each | each includesSelector: self] thenCollect: [:each | each >> self] ]
]

Context extend [
    tempNames [
        "A picture of a call has only a method's arguments."
        ^(self isBlockContext or: [self method isNil]) ifTrue: [#()] ifFalse: [self method argumentNames]
    ]

    tempNamed: name [ ^self arguments at: (self tempNames indexOf: name asSymbol ifAbsent: [^KeyNotFound signalFor: name]) ]
]

VariableScope subclass: ClassPool [
    "The class variables that one class declares."
    | owner |

    ClassPool class >> of: aClass [ ^self new setOwner: aClass ]

    keys [ ^owner classVarNames ]

    includesKey: name [ ^name isString and: [self keys includes: name asSymbol] ]

    at: name put: value [
        (self includesKey: name) ifFalse: [owner addClassVarNamed: name].
        ^owner classVarNamed: name put: value
    ]

    "Private"

    setOwner: aClass [ owner := aClass ]

    valueAt: aSymbol [ ^owner classVarNamed: aSymbol ]

    unbind: aSymbol [ owner removeClassVarNamed: aSymbol ]
]

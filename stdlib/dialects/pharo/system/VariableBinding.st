Association subclass: VariableBinding [
    "A global or a class variable as an association, whose value is always the variable's.

     (Smalltalk globals associationAt: #Array) value >>> Array"
    | scope |

    VariableBinding class >> of: name in: aVariableScope [ ^(self key: name asSymbol) setScope: aVariableScope ]

    name [ ^key ]
    value [ ^scope at: key ifAbsent: [nil] ]
    value: anObject [ scope at: key put: anObject ]
    read [ ^self value ]
    write: anObject [ self value: anObject ]
    isVariableBinding [ ^true ]

    = other [ ^other isAssociation and: [key = other key and: [self value = other value]] ]
    hash [ ^key hash ]
    printOn: aStream [ aStream print: key -> self value ]

    setScope: aVariableScope [ scope := aVariableScope ]
]

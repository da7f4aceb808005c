Object extend [
    undefinedVariableRead: aSymbol [
        <hidden>
        ^(RemovedVariables named: aSymbol of: self)
            ifNil: [self inheritedConstant: aSymbol ifAbsent: [super undefinedVariableRead: aSymbol]]
            ifNotNil: [:variable | variable value]
    ]

    undefinedVariableWrite: aSymbol value: anObject [
        <hidden>
        ^(RemovedVariables named: aSymbol of: self)
            ifNil: [super undefinedVariableWrite: aSymbol value: anObject]
            ifNotNil: [:variable | variable value: anObject]
    ]
]

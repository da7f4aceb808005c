Object extend [
    undefinedVariableRead: aSymbol [
        "A method of the receiver read a name that nothing defines. Answer the value to use."
        <hidden>
        ^self inheritedConstant: aSymbol ifAbsent: [(UndefinedVariable new name: aSymbol; receiver: self) signal]
    ]

    undefinedVariableWrite: aSymbol value: anObject [
        <hidden>
        ^(RemovedVariables named: aSymbol of: self)
            ifNil: [super undefinedVariableWrite: aSymbol value: anObject]
            ifNotNil: [:variable | variable value: anObject]
    ]
]

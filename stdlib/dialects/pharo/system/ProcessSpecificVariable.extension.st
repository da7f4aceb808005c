ProcessSpecificVariable extend [
    index [
        "A process has its values by their variables, so each is its own index."
        ^self
    ]

    undefinedVariableRead: name [
        <hidden>
        ^name == #index ifTrue: [self index] ifFalse: [super undefinedVariableRead: name]
    ]
]

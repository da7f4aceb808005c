TestCase extend [
    executionEnvironment [ ^CurrentExecutionEnvironment value ]
    executionProcessMonitor [ ^self executionEnvironment processMonitor ]
    skipOnPharoCITestingEnvironment [ ]

    undefinedVariableRead: name [
        "Pharo's has this variable, and older libraries declare their own of that name."
        <hidden>
        ^name == #testingEnvironment ifTrue: [Smalltalk globals] ifFalse: [super undefinedVariableRead: name]
    ]
]

ExecutionEnvironment subclass: DefaultExecutionEnvironment [
    "The environment outside tests."
    Instance := nil.

    DefaultExecutionEnvironment class >> instance [
        <atomic>
        ^Instance ifNil: [Instance := self new]
    ]

    DefaultExecutionEnvironment class >> beActiveDuring: aBlock [ ^self instance beActiveDuring: aBlock ]

    DefaultExecutionEnvironment class >> beActive [ self instance beActive ]
]

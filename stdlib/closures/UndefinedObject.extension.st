UndefinedObject extend [
    "The compiler turns thisContext and thisProcess into these sends."

    currentContext [
        <hidden>
        ^Context on: self currentCalls at: 1
    ]

    currentCalls [
        <primitive: 'currentCalls'>
        <hidden>
        ^self primitiveFailed
    ]

    currentProcess [ ^Processor activeProcess ]
]

Object subclass: ModelCalculation [
    "Reads the outcome of work on a model, which the VM does on a worker thread."

    ModelCalculation class >> textOf: outcome [
        "Answer its text, or signal a ModelError."
        <hidden>
        ^outcome first ifTrue: [outcome last] ifFalse: [ModelError signal: outcome last]
    ]
]

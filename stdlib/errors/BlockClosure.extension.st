BlockClosure extend [
    "Errors"

    assert [
        "Signal AssertionFailure unless the block answers true."
        <hidden>
        self assert: self
    ]

    handleError: anError [
        "A block can be the error handler of whatever takes one, such as a FinalizationRegistry."
        ^self cull: anError
    ]
]

Error subclass: ArgumentsCountMismatch [
    "A block was given more or fewer arguments than it takes."
    | expectedArgumentsCount calledArgumentsCount |

    ArgumentsCountMismatch class >> signalExpected: expected given: given [
        <hidden>
        ^self new expected: expected given: given; signal
    ]

    expected: expected given: given [
        expectedArgumentsCount := expected.
        calledArgumentsCount := given.
        messageText := 'This block takes ' , expected printString
            , (expected = 1 ifTrue: [' argument'] ifFalse: [' arguments'])
            , ', but was given ' , given printString
    ]

    expectedArgumentsCount [ ^expectedArgumentsCount ]

    calledArgumentsCount [ ^calledArgumentsCount ]
]

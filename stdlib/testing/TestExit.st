TestFailure subclass: TestExit [
    "Signalled in the place of Smalltalk exit: or shutDown: while tests run, since to end the
     program would leave the rest of them untried."
    | status |

    TestExit class >> signalStatus: anInteger [
        <hidden>
        ^(self new setStatus: anInteger)
            signal: 'The program was told to end with status ' , anInteger printString
                , ', in the middle of the tests.'
    ]

    status [ ^status ]

    "Private"

    setStatus: anInteger [ status := anInteger ]
]

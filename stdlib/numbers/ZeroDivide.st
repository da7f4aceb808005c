ArithmeticError subclass: ZeroDivide [
    "A number was divided by zero. A handler may resume with the value that the division is to have.

     ([1 / 0] on: ZeroDivide do: [:error | error resume: 7]) >>> 7"
    | dividend |

    ZeroDivide class >> dividend: aNumber [ ^self new dividend: aNumber; yourself ]
    ZeroDivide class >> signalWithDividend: aNumber [
        ^(self dividend: aNumber) signal: 'Division by zero'
    ]

    dividend [ ^dividend ]
    dividend: aNumber [ dividend := aNumber ]
    isResumable [ ^true ]
]

ArithmeticError subclass: DomainError [
    "A function was applied outside the range, from `from` to `to`, on which it is defined.

     ([-1 sqrt] on: DomainError do: [:error | error from]) >>> 0"
    | from to |

    DomainError class >> signal: aString from: low [
        ^self signal: aString from: low to: Float infinity
    ]

    DomainError class >> signal: aString to: high [
        ^self signal: aString from: Float negativeInfinity to: high
    ]

    DomainError class >> signal: aString from: low to: high [
        ^self new from: low; to: high; signal: aString
    ]

    from [ ^from ]
    from: aNumber [ from := aNumber ]
    to [ ^to ]
    to: aNumber [ to := aNumber ]
]

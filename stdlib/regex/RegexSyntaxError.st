RegexError subclass: RegexSyntaxError [
    "A pattern is malformed. The position is how much of it had been read.

     (['a(b' asRegex] on: RegexSyntaxError do: [:error | error position]) >>> 3"
    | position |

    RegexSyntaxError class >> signal: aString at: anInteger [
        ^self new position: anInteger; signal: aString
    ]

    position [ ^position ]
    position: anInteger [ position := anInteger ]
]

JsonError subclass: JsonSyntaxError [
    "A text is not JSON. The line and the column count from 1.

     ([Json parse: '[1, ?]'] on: JsonSyntaxError do: [:error | error column]) >>> 5"
    | line column |

    JsonSyntaxError class >> signal: aString at: index in: text [
        | error |
        error := self new locate: index in: text.
        ^error signal: 'Bad JSON at line ', error line printString,
            ', column ', error column printString, ': ', aString
    ]

    line [ ^line ]
    column [ ^column ]

    locate: index in: text [
        | previous |
        line := column := 1.
        1 to: index - 1 do: [:at | | each |
            each := text at: at.
            (each = Character cr or: [each = Character lf])
                ifTrue: [
                    (each = Character lf and: [previous = Character cr])
                        ifFalse: [line := line + 1].
                    column := 1]
                ifFalse: [column := column + 1].
            previous := each]
    ]
]

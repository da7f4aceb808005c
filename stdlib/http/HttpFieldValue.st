Object subclass: HttpFieldValue [
    "The value of a field such as Content-Type: a word, and parameters after semicolons. The word
     and the parameters' names are put in lower case.

     (HttpFieldValue from: 'Text/Plain; Charset=UTF-8') word >>> 'text/plain'
     ((HttpFieldValue from: 'Text/Plain; Charset=UTF-8') at: 'charset') >>> 'UTF-8'"
    | word parameters |

    HttpFieldValue class >> from: aStringOrNil [
        ^self basicNew readFrom: (aStringOrNil ifNil: ['']) readStream
    ]

    word [ ^word ]

    at: name [ ^parameters at: name ifAbsent: [nil] ]

    "Private"

    readFrom: input [
        word := (input upTo: $;) trimBoth asLowercase.
        parameters := Dictionary new.
        [input atEnd] whileFalse: [ | name value |
            name := ((input upTo: $=) splitOn: $;) last trimBoth asLowercase.
            input skipSeparators.
            value := (input peekFor: $") ifTrue: [self quotedIn: input] ifFalse: [(input upTo: $;) trimBoth].
            parameters at: name ifAbsentPut: [value]]
    ]

    quotedIn: input [
        "A browser does not escape the backslashes in a file's name, so a lone one stands for itself."
        ^String streamContents: [:out |
            [input atEnd or: [input peekFor: $"]] whileFalse: [ | next |
                next := input next.
                (next == $\ and: [input peek == $" or: [input peek == $\]]) ifTrue: [next := input next].
                out nextPut: next]]
    ]
]

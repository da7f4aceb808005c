Object subclass: CsvWriter [
    "Writes rows on a stream of text. A row is a sequence, or has keys, and then the first row's keys
     become the headings. Text that a spreadsheet would run as a formula gets a ' before it, which a
     CsvReader takes off again."
    | stream separator guardsFormulas headings |

    CsvWriter class >> on: aStream [ ^self new setStream: aStream ]

    CsvWriter class >> needsGuard: text [
        | first |
        first := text detect: [:each | each ~~ $'] ifNone: [^false].
        ^(('=+-@' includes: first) or: [first == Character tab or: [first == Character cr]])
            and: [(text matchesRegex: '[-+]?\d[\d.,]*([eE][-+]?\d+)?|-') not]
    ]

    initialize [
        separator := $,.
        guardsFormulas := true
    ]

    separator: aCharacter [ separator := aCharacter ]
    guardsFormulas: aBoolean [ guardsFormulas := aBoolean ]

    nextPutAll: rows [ rows do: [:each | self nextPut: each] ]

    nextPut: row [
        (row isCollection and: [row isSequenceable and: [row isString not and: [row isDictionary not]]]) ifTrue: [^self write: row].
        (row isString not and: [row respondsTo: #keysAndValuesDo:]) ifFalse: [
            ^InvalidArgument signal: 'A row is an Array or a Dictionary, not ' , row briefDescription].
        headings ifNil: [self write: (headings := row keys)].
        row keys do: [:each |
            (headings includes: each) ifFalse: [CsvError signal: 'The first row has no heading ' , each printString]].
        self write: (headings collect: [:each | row at: each ifAbsent: [nil]])
    ]

    "Private"

    setStream: aStream [ stream := aStream ]

    write: fields [
        "A row with nothing in it is quoted, or it would be read as none."
        | texts isBlank |
        texts := fields asArray collect: [:each | self textOf: each].
        isBlank := texts allSatisfy: [:each | each trimBoth isEmpty].
        texts do: [:each | self write: each quoted: (isBlank or: [self needsQuotes: each])] separatedBy: [stream nextPut: separator].
        stream crlf
    ]

    textOf: field [
        | text |
        field ifNil: [^''].
        (field isKindOf: Date) ifTrue: [^field yyyymmdd].
        (field isKindOf: ScaledDecimal) ifTrue: [^field printShowingDecimalPlaces: field scale].
        text := field asString.
        ^(guardsFormulas and: [self class needsGuard: text]) ifTrue: ['''' , text] ifFalse: [text]
    ]

    needsQuotes: text [
        "Any usual separator is quoted, so that a reader can tell which one is in use."
        ^(text anySatisfy: [:each | each == separator or: [each codePoint < 32 or: [each codePoint = 16rFEFF or: [',;|"' includes: each]]]])
            or: [(text beginsWith: 'sep=') or: [text beginsWith: ' ']]
    ]

    write: text quoted: isQuoted [
        isQuoted ifFalse: [^stream nextPutAll: text].
        stream nextPut: $"; nextPutAll: (text copyReplaceAll: '"' with: '""'); nextPut: $"
    ]
]

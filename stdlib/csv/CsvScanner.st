Object subclass: CsvScanner [
    "Cuts a stream of text into rows and fields, for a CsvReader."
    | stream buffer index line field isSpaced |

    CsvScanner class >> on: aStream [ ^self basicNew setStream: aStream ]

    CsvScanner class >> longestField [ ^16 * 1024 * 1024 ]

    atEnd [ ^self peek isNil ]

    sample [
        "Answer the whole lines that are in hand, without taking them."
        | text |
        self peek.
        text := buffer allButFirst: index.
        ^stream atEnd ifTrue: [text] ifFalse: [text first: (text findLast: [:each | self endsLine: each])]
    ]

    noticeSpacingOf: separator [
        "If a space follows every separator of the first row that has any, such spaces are no part of a field."
        | first |
        first := self sample lines detect: [:each | each includes: separator] ifNone: [^self].
        isSpaced := (first splitOn: separator) allButFirst allSatisfy: [:each | each beginsWith: ' ']
    ]

    skipPreamble [
        "Answer the separator that the first line declares, or nil."
        | rest declared |
        self peek = 16rFEFF asCharacter ifTrue: [index := index + 1].
        rest := buffer copyFrom: index + 1 to: (index + 6 min: buffer size).
        (rest size = 6 and: [(rest asLowercase beginsWith: 'sep=') and: [self endsLine: rest last]]) ifFalse: [^nil].
        declared := rest at: 5.
        index := index + 5.
        self skipLineEnd.
        ^declared
    ]

    nextRowSeparatedBy: separator [
        "Answer the line and the fields of the next row that has anything in it, or nil."
        [self atEnd] whileFalse: [ | start fields isBlank |
            start := line.
            fields := OrderedCollection new.
            isBlank := true.
            [self peek == $"
                ifTrue: [isBlank := false. fields add: (self nextQuotedBefore: separator)]
                ifFalse: [(fields add: (self nextPlainBefore: separator)) do: [:each | each isSeparator ifFalse: [isBlank := false]]].
             self peek == separator] whileTrue: [
                index := index + 1.
                (isSpaced == true and: [self peek == Character space]) ifTrue: [index := index + 1]].
            self skipLineEnd.
            isBlank ifFalse: [^start -> fields asArray]].
        ^nil
    ]

    "Private"

    setStream: aStream [
        stream := aStream.
        buffer := ''.
        index := 0.
        line := 1.
        field := WriteStream on: (String new: 64)
    ]

    peek [
        index < buffer size ifFalse: [
            stream atEnd ifTrue: [^nil].
            field position > self class longestField ifTrue: [self refuse: 'has a field of over 16 million characters' at: line].
            buffer := stream next: 16384.
            buffer isString ifFalse: [InvalidArgument signal: 'A CsvReader reads text, and not bytes'].
            index := 0].
        ^buffer at: index + 1
    ]

    endsLine: aCharacter [ ^aCharacter == Character lf or: [aCharacter == Character cr] ]

    skipLineEnd [
        self peek == Character cr ifTrue: [index := index + 1].
        self peek == Character lf ifTrue: [index := index + 1].
        line := line + 1
    ]

    nextPlainBefore: separator [
        | each |
        field resetContents.
        [(each := self peek) isNil or: [each == separator or: [self endsLine: each]]] whileFalse: [
            field nextPut: each.
            index := index + 1].
        ^field contents
    ]

    nextQuotedBefore: separator [
        | start each text |
        start := line.
        field resetContents.
        index := index + 1.
        [each := self peek ifNil: [self refuse: 'has a quote that is never closed' at: start].
         index := index + 1.
         each == $" and: [self peek ~~ $"]] whileFalse: [
            each == $" ifTrue: [index := index + 1].
            each == Character lf ifTrue: [line := line + 1].
            field nextPut: each].
        text := field contents.
        (self nextPlainBefore: separator) trimBoth isEmpty ifFalse: [self refuse: 'has text after a closing quote' at: line].
        ^text
    ]

    refuse: reason at: number [ ^CsvError signal: 'Line ' , number printString , ' ' , reason ]
]

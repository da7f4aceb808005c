Object subclass: CsvReader [
    "Reads rows from a stream of text, as spreadsheets save them. It passes over a byte-order mark,
     empty rows and Excel's `sep=` line. Unless it is told the separator, it takes the one of
     , ; tab and | that gives the first lines one width. Records pass over titles above the headings."
    | input separator guardsFormulas hasBegun headings lookedAt |

    CsvReader class >> on: aStream [ ^self new setStream: aStream ]

    initialize [
        guardsFormulas := true.
        hasBegun := false.
        lookedAt := OrderedCollection new
    ]

    separator: aCharacter [ separator := aCharacter ]
    guardsFormulas: aBoolean [ guardsFormulas := aBoolean ]

    separator [ ^self begin; knownSeparator ]

    "Rows"

    next [
        "Answer an Array of Strings, or nil at the end."
        ^(lookedAt ifEmpty: [self readRow] ifNotEmpty: [lookedAt removeFirst]) ifNotNil: [:each | each value]
    ]

    do: aBlock [
        | row |
        [(row := self next) isNil] whileFalse: [aBlock value: row]
    ]

    rows [ ^Array streamContents: [:out | self do: [:each | out nextPut: each]] ]

    "Records"

    headings [ ^headings ifNil: [headings := self readHeadings] ]

    recordsDo: aBlock [
        | row |
        self headings.
        [(row := lookedAt ifEmpty: [self readRow] ifNotEmpty: [lookedAt removeFirst]) isNil]
            whileFalse: [aBlock value: (self recordFrom: row value line: row key)]
    ]

    records [ ^Array streamContents: [:out | self recordsDo: [:each | out nextPut: each]] ]

    "Private"

    setStream: aStream [ input := CsvScanner on: aStream ]

    knownSeparator [ ^separator ]

    begin [
        | declared |
        hasBegun ifTrue: [^self].
        hasBegun := true.
        declared := input skipPreamble.
        separator := separator ifNil: [declared ifNil: [self detectSeparator]].
        input noticeSpacingOf: separator
    ]

    detectSeparator [
        "The best gives the most rows one width, of two or more. A tie goes to one that a heading has."
        | sample scores best winners |
        sample := input sample.
        scores := {$,. $;. Character tab. $|} collect: [:each | each -> (self scoreOf: each in: sample)].
        best := (scores collect: [:each | each value]) max.
        winners := scores select: [:each | each value = best] thenCollect: [:each | each key].
        (best = 0 or: [winners size = 1]) ifTrue: [^winners first].
        ^CsvError signal: 'The separator could be ' , (' or ' join: (winners collect: [:each | each printString]))
            , '. Say which, with separator: of a CsvReader'
    ]

    scoreOf: candidate in: sample [
        | scanner widths row |
        scanner := CsvScanner on: sample readStream.
        widths := Bag new.
        [[(row := scanner nextRowSeparatedBy: candidate) isNil] whileFalse: [row value size > 1 ifTrue: [widths add: row value size]]]
            on: CsvError
            do: [:error | scanner atEnd ifFalse: [^0]].
        ^widths asSet inject: 0 into: [:most :each | most max: (widths occurrencesOf: each)]
    ]

    readRow [
        "Answer its line and its fields."
        | row |
        self begin.
        row := (input nextRowSeparatedBy: separator) ifNil: [^nil].
        guardsFormulas ifFalse: [^row].
        ^row key -> (row value collect: [:each |
            (each notEmpty and: [each first == $' and: [CsvWriter needsGuard: each]]) ifTrue: [each allButFirst] ifFalse: [each]])
    ]

    readHeadings [
        "A title has one field filled, in a table that has more."
        | row names |
        [lookedAt size < 20 and: [(row := self readRow) notNil]] whileTrue: [lookedAt add: row].
        (lookedAt anySatisfy: [:each | (self filledIn: each value) > 1]) ifTrue: [
            [(self filledIn: lookedAt first value) > 1] whileFalse: [lookedAt removeFirst]].
        lookedAt isEmpty ifTrue: [^#()].
        names := lookedAt removeFirst value collect: [:each | each trimBoth].
        names := names first: (names findLast: [:each | each notEmpty]).
        (names indexOf: '' startingAt: 2) > 0 ifTrue: [
            CsvError signal: 'Column ' , (names indexOf: '' startingAt: 2) printString , ' has no heading. If the headings take two rows, read rows'].
        (names asBag sortedCounts detect: [:each | each key > 1] ifNone: [nil]) ifNotNil: [:repeat |
            CsvError signal: 'Two columns have the heading ' , repeat value printString].
        ^names
    ]

    filledIn: fields [ ^fields count: [:each | each trimBoth notEmpty] ]

    recordFrom: fields line: line [
        | record |
        (fields size < headings size or: [(fields findLast: [:each | each notEmpty]) > headings size]) ifTrue: [
            ^CsvError signal: ('Line {1} has {2} fields, but there are {3} headings' format: {line. fields size. headings size})].
        record := OrderedDictionary new.
        headings withIndexDo: [:name :index | record at: name put: (fields at: index)].
        ^record
    ]
]

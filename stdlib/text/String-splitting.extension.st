String extend [
    "Splitting, where neighbouring separators count as one"

    substrings [
        "' one  two ' substrings >>> #('one' 'two')"
        <primitive: 'stringWords'>
        ^self splitInPiecesAt: [ :each | each isSeparator ] by: [ :piece | piece substrings ]
    ]

    substrings: separators [
        "Split at a character, or at each character of a collection.

         ('a,b;;c' substrings: ',;') >>> #('a' 'b' 'c')"
        <primitive: 'stringPieces'>
        separators isCharacter ifTrue: [ ^self piecesBetween: [ :each | each == separators ] ].
        ^self
            splitInPiecesAt: [ :each | separators includes: each ]
            by: [ :piece | piece substrings: separators ]
    ]

    findTokens: separators [ ^(self substrings: separators) asOrderedCollection ]

    findTokens: separators includes: aString [
        ^(self substrings: separators)
            detect: [ :each | each includesSubstring: aString ]
            ifNone: [ nil ]
    ]

    findTokens: separators keep: kept [
        "The separators that are also in kept become tokens of their own.

         ('1 + 2' findTokens: ' +' keep: '+') asArray >>> #('1' '+' '2')"
        | tokens input |
        tokens := OrderedCollection new.
        input := self readStream.
        [ input atEnd ] whileFalse: [
            (separators includes: input peek)
                ifTrue: [
                    (kept includes: input next) ifTrue: [ tokens add: input peekBack asString ] ]
                ifFalse: [
                    tokens add: (input nextWhile: [ :each | (separators includes: each) not ]) ] ].
        ^tokens
    ]

    findBetweenSubstrings: separators [
        "('a<>b--c' findBetweenSubstrings: #('<>' $-)) asArray >>> #('a' 'b' 'c')"
        | pieces |
        pieces := OrderedCollection with: self.
        separators do: [ :separator |
            pieces := pieces flatCollect: [ :each | each splitOn: separator ] ].
        ^pieces reject: [ :each | each isEmpty ]
    ]

    splitCamelCase [
        "'spyOnProcess' splitCamelCase asArray >>> #('spy' 'On' 'Process')"
        | words start |
        words := OrderedCollection new.
        start := 1.
        1 to: self size do: [ :index |
            (index = self size or: [ self startsWordAt: index + 1 ]) ifTrue: [
                words add: (self copyFrom: start to: index).
                start := index + 1 ] ].
        ^words
    ]

    "Splitting, where neighbouring separators have an empty piece between them"

    findTokens: separators escapedBy: quotes [
        "Split a record whose fields may be quoted. Inside quotes, a doubled one stands for itself.

         ('a,|b,c|,' findTokens: $, escapedBy: $|) asArray >>> #('a' 'b,c' '')"
        | fields field input ends marks |
        ends := (separators ifNil: [ '' ]) asString.
        marks := (quotes ifNil: [ '' ]) asString.
        fields := OrderedCollection new.
        field := WriteStream on: String new.
        input := self readStream.
        input do: [ :each |
            (marks includes: each)
                ifTrue: [ field nextPutAll: (input nextDelimitedRest: each) ]
                ifFalse: [
                    (ends includes: each)
                        ifTrue: [ fields add: field contents. field reset ]
                        ifFalse: [ field nextPut: each ] ] ].
        (fields notEmpty or: [ field position > 0 ]) ifTrue: [ fields add: field contents ].
        ^fields
    ]

    "Joining"

    join: aCollection [
        "(', ' join: #(1 'two' $3)) >>> '1, two, 3'"
        ^String streamContents: [ :out |
            aCollection
                do: [ :each | out nextPutAll: each asString ]
                separatedBy: [ out nextPutAll: self ] ]
    ]

    "Lines, which end with CR, LF or CRLF"

    lines [
        "('a' , String crlf , 'b' , String lf) lines >>> #('a' 'b')"
        ^Array streamContents: [ :lines | self linesDo: [ :each | lines nextPut: each ] ]
    ]

    linesDo: aBlock [
        self lineIndicesDo: [ :start :stop :end | aBlock value: (self copyFrom: start to: stop) ]
    ]

    lineIndicesDo: aBlock [
        "Pass each line's first index, its last, and the last of its ending."
        | start break end |
        start := 1.
        [ start <= self size ] whileTrue: [
            break := self lineEndFrom: start.
            end := self endOfLineEndAt: break.
            aBlock value: start value: break - 1 value: end.
            start := end + 1 ]
    ]

    lineCount [ ^self lineNumberCorrespondingToIndex: self size ]
    lineNumber: anInteger [ ^self lines at: anInteger ifAbsent: [ nil ] ]

    lineNumberCorrespondingToIndex: index [
        | count |
        count := 0.
        self lineIndicesDo: [ :start :stop :end |
            count := count + 1.
            index <= end ifTrue: [ ^count ] ].
        ^count
    ]

    lineCorrespondingToIndex: index [
        index > self size ifTrue: [ ^'' ].
        ^self lineNumber: (self lineNumberCorrespondingToIndex: index)
    ]

    withLineEndings: ending [ ^self collectLines: [ :line | line ] endingWith: [ :old | ending ] ]
    withUnixLineEndings [ ^self withLineEndings: String lf ]
    withPlatformLineEndings [ ^self withUnixLineEndings ]
    withInternalLineEndings [ ^self withLineEndings: String cr ]
    withSqueakLineEndings [ ^self withInternalLineEndings ]
    withInternetLineEndings [ ^self withLineEndings: String crlf ]
    withCRs [ ^self copyReplaceAll: '\' with: String cr ]
    withoutTrailingNewlines [ ^self trimRight: [ :each | each isLineEnd ] ]
    trimLineSpaces [ ^String cr join: (self lines collect: [ :each | each trimRight ]) ]

    withNoLineLongerThan: width [
        "Wrap my lines with CRs, between words where that is possible.

         ('one two three' withNoLineLongerThan: 7) lines >>> #('one two' 'three')"
        (width isNumber and: [ width >= 1 ]) ifFalse: [
            ^self error: 'A line must have room for at least one character' ].
        ^self collectLines: [ :line | line wrappedAt: width floor ] endingWith: [ :old | old ]
    ]

    "Private"

    piecesBetween: isSeparator [
        | pieces start |
        pieces := WriteStream on: (Array new: 8).
        start := 1.
        1 to: self size do: [ :index |
            (isSeparator value: (self at: index)) ifTrue: [
                index > start ifTrue: [ pieces nextPut: (self copyFrom: start to: index - 1) ].
                start := index + 1 ] ].
        start <= self size ifTrue: [ pieces nextPut: (self copyFrom: start to: self size) ].
        ^pieces contents
    ]

    startsWordAt: index [
        (self at: index) isUppercase ifFalse: [ ^false ].
        (self at: index - 1) isUppercase ifFalse: [ ^true ].
        ^index < self size and: [ (self at: index + 1) isLowercase ]
    ]

    lineEndFrom: start [
        "Answer the index of the next CR or LF, or one past my end."
        <primitive: 'stringLineEnd'>
        ^self searchPiecesAfter: start by: [ :index | self lineEndInPieceAt: index ]
    ]

    endOfLineEndAt: index [
        index >= self size ifTrue: [ ^self size ].
        ^((self at: index) codePoint = 13 and: [ (self at: index + 1) codePoint = 10 ])
            ifTrue: [ index + 1 ]
            ifFalse: [ index ]
    ]

    collectLines: lineBlock endingWith: endingBlock [
        ^String new: self size streamContents: [ :out |
            self lineIndicesDo: [ :start :stop :end |
                out nextPutAll: (lineBlock value: (self copyFrom: start to: stop)).
                end > stop ifTrue: [
                    out nextPutAll: (endingBlock value: (self copyFrom: stop + 1 to: end)) ] ] ]
    ]

    wrappedAt: width [
        | input rows |
        input := self readStream.
        rows := OrderedCollection new.
        [ input skipSeparators; atEnd ] whileFalse: [
            | ahead break |
            ahead := input peek: width + 1.
            break := ahead size > width ifTrue: [ ahead lastSpacePosition ] ifFalse: [ 0 ].
            rows add: (input next: (break = 0 ifTrue: [ width ] ifFalse: [ break - 1 ])) ].
        ^String cr join: rows
    ]
]

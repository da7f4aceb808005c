Object subclass: RxProgram [
    "A compiled pattern. It holds nothing of any match, so matchers and processes share it.

     Code often sends matchesRegex: with the same pattern in a loop, so recent programs are kept."
    | pattern ignoresCase plain marked markedSearch |
    Recent := nil.

    RxProgram class >> pattern: anRxPattern ignoreCase: aBoolean [
        ^self new setPattern: anRxPattern ignoreCase: aBoolean
    ]

    RxProgram class >> source: aString ignoreCase: aBoolean [
        "Each pattern has one place in the cache, with room for two. A place is replaced whole, so
         racing processes cannot corrupt it."
        | index place program |
        Recent ifNil: [Recent := Array new: 127 withAll: #()].
        index := aString hash \\ Recent size + 1.
        place := Recent at: index.
        place do: [:each | (each isFor: aString ignoreCase: aBoolean) ifTrue: [^each]].
        program := self pattern: (RxParser parse: aString) ignoreCase: aBoolean.
        Recent at: index put: (place isEmpty ifTrue: [{program}] ifFalse: [{program. place first}]).
        ^program
    ]

    setPattern: anRxPattern ignoreCase: aBoolean [
        pattern := anRxPattern.
        ignoresCase := aBoolean.
        plain := self compile: pattern plain
    ]

    pattern [ ^pattern ]

    isFor: aString ignoreCase: aBoolean [ ^ignoresCase = aBoolean and: [pattern source = aString] ]

    subjectFor: aString [ ^RxSubject on: aString for: pattern ]

    "Matching. Each answers an RxMatch, or nil."

    search: subject from: position [
        ^self matchIn: subject at: (subject isMarked
            ifTrue: [self searchMarked: subject from: position]
            ifFalse: [self run: plain on: subject encoded from: position anchor: 0])
    ]

    matchPrefix: subject from: position [ ^self match: subject from: position anchor: 1 ]
    matchAll: subject from: position [ ^self match: subject from: position anchor: 2 ]

    matchesIn: aString do: aBlock [
        | subject next match |
        subject := self subjectFor: aString.
        next := 0.
        [next <= aString size and: [(match := self search: subject from: next) notNil]] whileTrue: [
            next := (match endOfGroup: 0) max: (match startOfGroup: 0) + 1.
            aBlock value: match]
    ]

    "Private"

    match: subject from: position anchor: anchor [
        | handle |
        handle := subject isMarked
            ifTrue: [marked ifNil: [marked := self compile: pattern marked]]
            ifFalse: [plain].
        ^self matchIn: subject
            at: (self run: handle on: subject encoded from: position anchor: anchor)
    ]

    searchMarked: subject from: position [
        markedSearch ifNil: [markedSearch := self compile: pattern markedSearch].
        ^(self run: markedSearch on: subject encoded from: position anchor: 1)
            ifNotNil: [:positions | positions allButFirst: 2]
    ]

    matchIn: subject at: positions [
        ^positions ifNotNil: [RxMatch of: pattern in: subject string at: positions]
    ]

    compile: aString [
        | result text |
        result := self compile: aString ignoreCase: ignoresCase.
        result isString ifFalse: [^result].
        text := 'In the pattern ', pattern source printString, ': ', result.
        ^(result beginsWith: 'pattern too large')
            ifTrue: [RegexCompilationError signal: text]
            ifFalse: [RegexSyntaxError signal: text at: pattern source size]
    ]

    compile: aString ignoreCase: aBoolean [
        <primitive: 'regexCompile'>
        ^self primitiveFailed
    ]

    run: handle on: encoded from: position anchor: anchor [
        <primitive: 'regexMatch'>
        ^self primitiveFailed
    ]
]

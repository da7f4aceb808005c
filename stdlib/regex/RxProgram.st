Object subclass: RxProgram [
    "A compiled pattern. It holds nothing of any match, so matchers and processes share it.

     Code often sends matchesRegex: with the same pattern in a loop, so recent programs are kept."
    | pattern ignoresCase plain framed framedSearch |
    Recent := nil.

    RxProgram class >> pattern: anRxPattern ignoreCase: aBoolean [
        ^self new setPattern: anRxPattern ignoreCase: aBoolean
    ]

    RxProgram class >> source: aString ignoreCase: aBoolean [
        "Each pattern has one place in the cache, so racing processes cannot corrupt it."
        | index program |
        Recent ifNil: [Recent := Array new: 251].
        index := aString hash + (aBoolean ifTrue: [1] ifFalse: [0]) \\ Recent size + 1.
        program := Recent at: index.
        (program notNil and: [program isFor: aString ignoreCase: aBoolean]) ifTrue: [^program].
        ^Recent at: index put: (self pattern: (RxParser parse: aString) ignoreCase: aBoolean)
    ]

    setPattern: anRxPattern ignoreCase: aBoolean [
        pattern := anRxPattern.
        ignoresCase := aBoolean.
        plain := self compile: pattern plain
    ]

    pattern [ ^pattern ]

    isFor: aString ignoreCase: aBoolean [ ^ignoresCase = aBoolean and: [pattern source = aString] ]

    "Matching. Each answers nil, or the positions before and after the match and each group."

    search: subject from: position [
        subject isFramed ifFalse: [^self run: plain on: subject encoded from: position anchor: 0].
        framedSearch ifNil: [framedSearch := self compile: pattern framedSearch].
        ^(self run: framedSearch on: subject encoded from: position anchor: 1)
            ifNotNil: [:positions | positions allButFirst: 2]
    ]

    matchPrefix: subject from: position [
        ^self run: (self handleFor: subject) on: subject encoded from: position anchor: 1
    ]

    matchAll: subject from: position [
        ^self run: (self handleFor: subject) on: subject encoded from: position anchor: 2
    ]

    "Private"

    handleFor: subject [
        subject isFramed ifFalse: [^plain].
        ^framed ifNil: [framed := self compile: pattern framed]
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

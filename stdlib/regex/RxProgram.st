Object subclass: RxProgram [
    "A compiled pattern. It holds nothing of any match, so matchers and processes share it.

     Code often sends matchesRegex: with the same pattern in a loop, so recent programs are kept.

     re2 cannot be interrupted, so it gets only short work on the VM's thread. A long text is taken
     a stretch at a time by another program, of RxOpenPieces. A worker thread does what is left.
     A program that is in frequent use tries RxSteps before any of that."
    | pattern ignoresCase plain marked markedSearch open shortTextSize reserves lock firstStep usesLeft |
    Recent := nil.

    RxProgram class >> pattern: anRxPattern ignoreCase: aBoolean [
        ^(self new setPattern: anRxPattern ignoreCase: aBoolean) compiled
    ]

    RxProgram class >> source: aString ignoreCase: aBoolean [
        "Each pattern has one place in the cache, with room for two. A place is replaced whole, so
         racing processes cannot corrupt it. A program is there before it is compiled, so that they
         do not all compile it."
        | index place program |
        Recent ifNil: [Recent := Array new: 127 withAll: #()].
        index := aString hash \\ Recent size + 1.
        place := Recent at: index.
        place do: [:each | (each isFor: aString ignoreCase: aBoolean) ifTrue: [^each compiled]].
        program := self new setPattern: (RxParser parse: aString) ignoreCase: aBoolean.
        Recent at: index put: (place isEmpty ifTrue: [{program}] ifFalse: [{program. place first}]).
        ^program compiled
    ]

    RxProgram class >> trimRecent [
        "Programs that may never be used again must not fill the heap."
        | total |
        total := 0.
        Recent ifNil: [^self].
        Recent do: [:place | place do: [:each | total := total + each reservedBytes]].
        total > (Smalltalk maxHeap // 4 min: 128 << 20) ifFalse: [^self].
        Recent withIndexDo: [:place :index |
            Recent at: index put: (place select: [:each | each reservedBytes = 0])]
    ]

    setPattern: anRxPattern ignoreCase: aBoolean [
        pattern := anRxPattern.
        ignoresCase := aBoolean.
        shortTextSize := pattern cost shortTextSize.
        reserves := #().
        usesLeft := 50.
        pattern cost isShortToCompile ifFalse: [lock := Mutex new]
    ]

    compiled [ plain ifNil: [self inTurn: [plain ifNil: [plain := self compile: pattern plain]]] ]

    pattern [ ^pattern ]

    reservedBytes [
        ^reserves inject: (open ifNil: [0] ifNotNil: [open reservedBytes])
            into: [:sum :each | sum + each size]
    ]

    isFor: aString ignoreCase: aBoolean [ ^ignoresCase = aBoolean and: [pattern source = aString] ]

    subjectFor: aString [ ^RxSubject on: aString for: pattern ]

    "Matching. Each answers an RxMatch, or nil."

    search: subject from: position [ ^self match: subject from: position anchor: 0 ]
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
        ^(self positionsIn: subject from: position anchor: anchor)
            ifNotNil: [:positions | RxMatch of: pattern in: subject string at: positions]
    ]

    positionsIn: subject from: position anchor: anchor [
        | size |
        firstStep ifNil: [(usesLeft := usesLeft - 1) = 0 ifTrue: [self makeSteps]] ifNotNil: [
            subject walk ifNotNil: [:walk | | positions |
                positions := walk positionsOf: firstStep groups: pattern groupCount in: subject string from: position anchor: anchor.
                walk hasGivenUp ifFalse: [^positions]]].
        size := subject string size.
        ^size - position <= shortTextSize
            ifTrue: [self positionsIn: subject from: position to: size anchor: anchor]
            ifFalse: [self positionsInLong: subject from: position anchor: anchor]
    ]

    makeSteps [
        pattern source size <= 1000 ifTrue: [firstStep := RxStepParser firstStepOf: pattern source ignoreCase: ignoresCase]
    ]

    positionsInLong: subject from: position anchor: anchor [
        "An attempt that reaches the cut is made again in the next stretch, if that is progress."
        | start stop positions |
        start := position.
        (anchor = 2 or: [shortTextSize < 128]) ifTrue: [
            ^self positionsIn: subject from: start to: nil anchor: anchor].
        open ifNil: [self inTurn: [open ifNil: [open := self openProgram]]].
        [(stop := start + shortTextSize) < subject string size] whileTrue: [
            positions := open positionsIn: subject from: start to: stop anchor: anchor.
            (positions isNil or: [(positions at: 2) < stop]) ifTrue: [^positions].
            (positions at: 1) - start * 2 < shortTextSize ifTrue: [
                ^self positionsIn: subject from: (positions at: 1) to: nil anchor: anchor].
            start := positions at: 1].
        ^self positionsIn: subject from: start to: subject string size anchor: anchor
    ]

    positionsIn: subject from: start to: stopOrNil anchor: anchor [
        "With no place to stop, a worker goes on to the end."
        subject isMarked ifFalse: [
            ^self run: plain on: subject encoded from: start to: stopOrNil anchor: anchor].
        anchor > 0 ifTrue: [
            marked ifNil: [self inTurn: [marked ifNil: [marked := self compile: pattern marked]]].
            ^self run: marked on: subject encoded from: start to: stopOrNil anchor: anchor].
        markedSearch ifNil: [
            self inTurn: [
                markedSearch ifNil: [markedSearch := self compile: pattern markedSearch]]].
        ^(self run: markedSearch on: subject encoded from: start to: stopOrNil anchor: 1)
            ifNotNil: [:positions | positions allButFirst: 2]
    ]

    openProgram [ ^RxProgram pattern: (RxOpenParser parse: pattern source) ignoreCase: ignoresCase ]

    inTurn: aBlock [
        lock ifNil: [aBlock value] ifNotNil: [lock critical: aBlock].
        self reservedBytes > 0 ifTrue: [RxProgram trimRecent]
    ]

    compile: aString [
        | result text |
        result := self
            compile: aString utf8Encoded
            ignoreCase: ignoresCase
            size: pattern cost size
            isShort: (pattern cost isShortToCompile and: [aString size < 8192]).
        result isString ifFalse: [^self reserveRoomFor: result].
        text := 'In the pattern ', pattern source printString, ': ', result.
        ^(result beginsWith: 'pattern too large')
            ifTrue: [RegexCompilationError signal: text]
            ifFalse: [RegexSyntaxError signal: text at: pattern source size]
    ]

    reserveRoomFor: handle [
        "re2's memory is outside the heap. A ByteArray as large, which is never touched, counts in
         its place against the limit and against whoever holds me."
        | size |
        size := self byteSizeOf: handle.
        size > 16384 ifTrue: [reserves := reserves copyWith: (ByteArray new: size)].
        ^handle
    ]

    compile: bytes ignoreCase: aBoolean size: guess isShort: isShort [
        <primitive: 'regexCompile'>
        ^self primitiveFailed
    ]

    byteSizeOf: handle [
        <primitive: 'regexByteSize'>
        ^self primitiveFailed
    ]

    run: handle on: encoded from: start to: stopOrNil anchor: anchor [
        <primitive: 'regexMatch'>
        ^self runOnWorker: handle on: encoded from: start to: stopOrNil anchor: anchor
    ]

    runOnWorker: handle on: encoded from: start to: stopOrNil anchor: anchor [
        <primitive: 'regexMatchOnWorker'>
        ^self primitiveFailed
    ]
]

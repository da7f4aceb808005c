Object subclass: ShellSession [
    "What the VM knows of one front, for as long as that is connected. Its role is #shell, #script or
     #test for the VM's own terminal, and #attach or #pid for another program's."
    | front role columns rows inspector commands adapter debugger entry isDebuggingEntry ending parked
      lastFailure |
    Own := nil.
    MadeHere := nil.

    ShellSession class >> own [ ^Own ]

    initialize [
        role := #attach.
        columns := 80.
        isDebuggingEntry := false.
        front := self keep
    ]

    beginAs: aSymbol [
        role := aSymbol.
        self isRemote ifTrue: [^''].
        Own := self.
        debugger := Debugger attachTo: self.
        debugger ifNotNil: [
            debugger stopsOnFailures: role ~~ #shell.
            role == #script ifTrue: [debugger stopAtFirstStatement]].
        ^role == #script ifTrue: ['Spyglass debugger. help lists the commands.' , String lf] ifFalse: ['']
    ]

    setScreen: size [
        columns := size substrings first asInteger max: 20.
        rows := size substrings last asInteger.
        ^''
    ]

    close [
        Debugger unwatched: [
            debugger ifNotNil: [debugger detach].
            adapter ifNotNil: [adapter close].
            (Own isNil and: [self madeHere includes: #it])
                ifTrue: [Smalltalk removeKey: (MadeHere remove: #it) ifAbsent: [nil]]]
    ]

    tell: news [ self tell: news to: front ]

    "Accessing"

    columns [ ^columns ]

    isOwnShell [ ^role == #shell ]

    isShell [ ^role == #shell or: [role == #attach] ]

    isRemote [ ^role == #attach or: [role == #pid] ]

    commands [ ^commands ifNil: [commands := DebugCommands for: self] ]

    adapter [ ^adapter ifNil: [adapter := DebugAdapter for: self] ]

    variableNames [ ^commands ifNil: [#()] ifNotNil: [commands variableNames] ]

    "Evaluating and showing"

    valueOf: code [
        <hidden>
        ^self run: (self prepare: code)
    ]

    time: code [
        <hidden>
        | prepared start result |
        prepared := self prepare: code.
        start := Time nanosecondClock.
        result := self run: prepared.
        ^(Time nanosecondClock - start) printString , ' ' , (self show: result)
    ]

    show: anObject [
        <hidden>
        self noteResult: anObject.
        ^self fit: (FieldStream print: anObject limit: self room) withUnixLineEndings
    ]

    showSafely: anObject [
        self noteResult: anObject.
        ^self fit: (SafePrinter new print: anObject limit: self room)
    ]

    inspect: code [
        <hidden>
        ^self inspectValue: (code isEmpty ifTrue: [Smalltalk at: #it ifAbsent: [nil]] ifFalse: [self valueOf: code])
    ]

    inspectValue: anObject [
        inspector := ShellInspector on: anObject.
        ^self inspectorDo: [:it | it show]
    ]

    inspectorDo: aBlock [
        inspector ifNil: [^'Nothing is being inspected. Start with :inspect CODE' , String lf].
        ^[[inspector writeWidth: columns height: (rows ifNil: [24]) by: aBlock]
            on: DebugError
            do: [:error | error messageText , String lf]]
                ensure: [self noteResult: inspector object]
    ]

    "Private"

    room [
        "A slip should not flood the terminal."
        ^rows ifNil: [50000] ifNotNil: [columns * (rows // 3 max: 2) - 4]
    ]

    fit: text [
        | lines |
        lines := text lines.
        (rows notNil and: [lines size > (rows - 4 max: 2)])
            ifTrue: [^self cut: (String lf join: (lines first: (rows - 4 max: 2))) , '...'].
        ^(text size > self room and: [text endsWith: '...']) ifTrue: [self cut: text] ifFalse: [text]
    ]

    cut: text [ ^text , String lf , '(Cut short. :inspect lists its parts, and it printNl shows all.)' ]

    noteResult: anObject [
        "A variable of the program's own that has this name is left alone."
        <atomic>
        (Smalltalk includesKey: #it) ifFalse: [self madeHere add: #it].
        (self madeHere includes: #it) ifTrue: [Smalltalk at: #it put: anObject]
    ]

    madeHere [
        "The names of the variables that shells have made, as opposed to the program."
        <atomic>
        ^MadeHere ifNil: [MadeHere := Set new]
    ]

    prepare: code [
        "Answer a block, and the program's variables that it may assign, with their values."
        <hidden>
        | compiled |
        compiled := CodeError check: (self compile: code as: (self isRemote ifTrue: ['attach'] ifFalse: ['shell'])).
        self noteMade: compiled last.
        self isRemote ifFalse: [^{compiled first. #()}].
        ^{compiled first.
          (compiled second reject: [:each | self madeHere includes: each]) collect: [:each | each -> (Smalltalk at: each)]}
    ]

    noteMade: names [
        <atomic>
        self madeHere addAll: names
    ]

    run: prepared [
        <hidden>
        rows ifNotNil: [CallValues showIn: thisProcess].
        ^[(self isShell and: [rows notNil])
            ifTrue: [prepared first on: UnhandledError do: [:error | self keepFailure: error exception. error pass]]
            ifFalse: [prepared first value]]
                ensure: [prepared last do: [:each | self reportChangeOf: each]]
    ]

    reportChangeOf: anAssociation [
        (Smalltalk at: anAssociation key ifAbsent: [nil]) == anAssociation value ifTrue: [^self].
        Smalltalk writeError: 'note: this changed the program''s own variable ' , anAssociation key
            , (rows ifNil: [''] ifNotNil: [', which was ' , (DebugMirror describe: anAssociation value)]) , String lf
    ]

    keep [ <primitive: 'attachKeep'> ^self primitiveFailed ]

    tell: news to: aHandle [ <primitive: 'attachTell'> ^self primitiveFailed ]

    compile: code as: fileName [
        "Answer a block, the names that it assigns, and those of them that are new. Or else a complaint."
        <primitive: 'attachCompile'>
        ^self primitiveFailed
    ]
]

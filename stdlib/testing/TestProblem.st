Object subclass: TestProblem [
    "One thing that went wrong in a test, and where. It is kept as text, since the stack is gone by
     the time that anyone asks."
    | kind text place frames values |

    TestProblem class >> from: anException [
        anException class == UnhandledError ifTrue: [^self from: anException exception].
        ^self new setException: anException
    ]

    TestProblem class >> from: anException in: aProcess [ ^(self from: anException) noteProcess: aProcess ]

    TestProblem class >> kind: aSymbol text: aString [
        ^self new setKind: aSymbol text: aString method: nil
    ]

    TestProblem class >> kind: aSymbol text: aString in: aTestCase [
        ^self new setKind: aSymbol text: aString method: aTestCase testMethod
    ]

    "Accessing"

    kind [
        "Answer the name of the exception's class."
        ^kind
    ]

    text [ ^text ]

    "Printing"

    printOn: aStream [
        place ifNotNil: [aStream << place << ': '].
        aStream << text.
        frames do: [:each | aStream lf; << '    ' << each]
    ]

    textForTerminal [
        "With receivers and arguments, if standard output is a terminal."
        ^values ifNil: [self fullPrintString] ifNotNil: [values addTo: self fullPrintString]
    ]

    "Private"

    setKind: aSymbol text: aString method: aMethod [
        kind := aSymbol.
        text := aString.
        place := aMethod ifNotNil: [self placeOf: aMethod].
        frames := #()
    ]

    noteCaught [ text := text , ' (caught by a handler for any Exception)' ]

    noteProcess: aProcess [ text := text , ' (in the process ' , aProcess printString , ')' ]

    setException: anException [
        | contexts isError |
        kind := anException class name.
        isError := (TestFailure , TestSkipped handles: anException) not.
        text := isError
            ifTrue: [anException safeDescription]
            ifFalse: [anException messageText asString].
        contexts := self contextsFrom: anException signalerContext.
        isError ifFalse: [contexts := contexts reject: [:each | each isLibrary]].
        contexts detect: [:each | each isLibrary not] ifFound: [:it | place := self placeOf: it].
        values := CallValues of: anException for: 1.
        frames := (isError or: [contexts size > 1 or: [values notNil]])
            ifTrue: [self abridge: contexts] ifFalse: [#()]
    ]

    contextsFrom: innermost [
        "Answer the stack as far out as the test's own code, or the top of a very deep one."
        | contexts context |
        contexts := OrderedCollection new.
        context := innermost.
        [context isNil or: [contexts size = 100 or: [context methodClass == TestOutcome]]]
            whileFalse: [
                contexts add: context.
                context := context sender].
        (contexts allSatisfy: [:each | each isLibrary]) ifTrue: [^contexts].
        [contexts last isLibrary] whileTrue: [contexts removeLast].
        ^contexts
    ]

    abridge: contexts [
        | lines |
        lines := (contexts first: (contexts size min: 12)) asArray collect: [:each |
            each printString , ' (' , (self placeOf: each) , ')'].
        ^contexts size > lines size ifTrue: [lines copyWith: '...'] ifFalse: [lines]
    ]

    placeOf: aContextOrMethod [
        ^aContextOrMethod fileName , ':' , aContextOrMethod lineNumber printString
    ]
]

Object subclass: TestResult [
    "Runs tests, and keeps what became of each. A failure is an assertion that did not hold, and an
     error is any other exception. A test that was expected to fail passes by failing.

     TestResult new hasPassed >>> true"
    | outcomes observer |

    TestResult class >> failure [ ^TestFailure ]

    TestResult class >> resumableFailure [ ^ResumableTestFailure ]

    TestResult class >> error [ ^Error ]

    TestResult class >> exError [ ^self error ]

    TestResult class >> warning [ ^Warning ]

    TestResult class >> skip [ ^TestSkipped ]

    TestResult class >> signalFailureWith: aString [ ^self failure signal: aString ]

    TestResult class >> signalErrorWith: aString [ ^self error signal: aString ]

    initialize [ outcomes := OrderedCollection new ]

    "Running"

    runCase: aTestCase [ self addOutcome: (TestWatchdog new run: aTestCase for: self) ]

    addOutcome: anOutcome [
        outcomes add: anOutcome.
        observer ifNotNil: [observer value: anOutcome]
    ]

    blameStarterFor: anException in: aProcess report: aStringOrNil [
        "A process may outlive the test that started it. Answer whether there was such a test."
        outcomes reverseDo: [:each |
            (each precedes: aProcess) ifTrue: [
                each noteFailure: anException in: aProcess report: aStringOrNil.
                (observer isNil or: [each expects: anException]) ifFalse: [observer value: each].
                ^true]].
        ^false
    ]

    afterEachDo: aBlock [
        "Hand aBlock each TestOutcome as soon as it is known, and again if it changes."
        observer := aBlock
    ]

    outcomes [ ^outcomes ]

    "Listing tests"

    tests [ ^self testsWith: #(passed expectedFailure unexpectedPass failure error) ]

    passed [ ^self testsWith: #(passed expectedFailure) ]

    failures [ ^self testsWith: #(failure unexpectedPass) ]

    errors [ ^self testsWith: #(error) ]

    defects [ ^self errors , self failures ]

    skipped [ ^self testsWith: #(skipped) ]

    expectedPasses [ ^self testsWith: #(passed) ]

    expectedDefects [ ^self testsWith: #(expectedFailure) ]

    unexpectedPasses [ ^self testsWith: #(unexpectedPass) ]

    unexpectedFailures [ ^self testsWith: #(failure) ]

    unexpectedErrors [ ^self errors ]

    "Counting"

    runCount [ ^self tests size ]

    passedCount [ ^self passed size ]

    failureCount [ ^self failures size ]

    errorCount [ ^self errors size ]

    skippedCount [ ^self skipped size ]

    expectedPassCount [ ^self expectedPasses size ]

    expectedDefectCount [ ^self expectedDefects size ]

    unexpectedPassCount [ ^self unexpectedPasses size ]

    unexpectedFailureCount [ ^self unexpectedFailures size ]

    unexpectedErrorCount [ ^self errorCount ]

    "Testing"

    hasPassed [ ^self defects isEmpty ]

    hasFailures [ ^self failures notEmpty ]

    hasErrors [ ^self errors notEmpty ]

    isPassedFor: aClass selector: aSymbol [ ^self find: aSymbol of: aClass in: self passed ]

    isFailureFor: aClass selector: aSymbol [ ^self find: aSymbol of: aClass in: self failures ]

    isErrorFor: aClass selector: aSymbol [ ^self find: aSymbol of: aClass in: self errors ]

    "Printing"

    printOn: aStream [
        {self runCount -> 'ran'.
        self expectedPassCount -> 'passed'.
        self skippedCount -> 'skipped'.
        self expectedDefectCount -> 'expected failures'.
        self unexpectedFailureCount -> 'failures'.
        self errorCount -> 'errors'.
        self unexpectedPassCount -> 'passed unexpected'}
            do: [:each | aStream print: each key; space; nextPutAll: each value]
            separatedBy: [aStream nextPutAll: ', ']
    ]

    "Private"

    testsWith: verdicts [
        ^outcomes select: [:each | verdicts includes: each verdict] thenCollect: [:each | each test]
    ]

    find: aSymbol of: aClass in: tests [
        ^tests anySatisfy: [:each | each class == aClass and: [each selector == aSymbol]]
    ]
]

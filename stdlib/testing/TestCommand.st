Object subclass: TestCommand [
    "What `spyglass test` does once its paths are loaded: run the tests that they define, and report
     each defect as it happens. The last line is always `N passed, N failed`."
    | filter result |

    LibraryMethods := nil.

    TestCommand class >> noteLibraries [
        "Whatever is here before the paths came with -l, and its tests are not asked for. Its
         methods are kept to tell whether the paths then define the class again."
        LibraryMethods := IdentityDictionary new.
        TestCase allSubclassesDo: [:each | LibraryMethods at: each put: each methods]
    ]

    TestCommand class >> runMatching: glob junitFile: path timeLimit: seconds [
        "Answer the exit status. The arguments are Strings, and the path is empty for no report."
        | command |
        TestCase defaultTimeLimit: (seconds asNumber * 1000) ceiling milliSeconds.
        command := self new filter: glob.
        ^path isEmpty ifTrue: [command run] ifFalse: [command runWritingJUnitTo: path]
    ]

    initialize [ result := TestResult new afterEachDo: [:outcome | self report: outcome] ]

    filter: glob [
        "Run only the tests whose class, selector or `Class>>selector` matches."
        filter := (glob copyReplaceAll: '>>#' with: '>>') copyReplaceAll: '?' with: '#'
    ]

    "Running"

    run [
        "Answer the exit status."
        | suites |
        suites := self testClasses collect: [:each | self suiteOf: each].
        suites := suites reject: [:each | each tests isEmpty].
        (suites isEmpty and: [result hasPassed]) ifTrue: [^self reportNoTests].
        self runSuites: suites; reportTotals.
        ^result hasPassed ifTrue: [0] ifFalse: [1]
    ]

    runWritingJUnitTo: path [
        "The file is opened first, so that a wrong path does not cost a whole run."
        | file |
        file := [path asFileReference writeStream truncate; yourself] on: Error do: [:error |
            self complain: 'cannot write ' , path , ': ' , error messageText.
            ^2].
        ^[self run] ensure: [
            (JUnitReport on: file) write: result.
            file close]
    ]

    runSuites: suites [
        suites do: [:each | each run: result].
        self attempt: #resources of: TestCase do: [
            TestResource resetResources: (suites flatCollect: [:each | each resources])]
    ]

    attempt: selector of: aClass do: aBlock [
        "An error in the code round the tests counts as a failed test, and the run goes on."
        aBlock on: Error , TestFailure do: [:error |
            | outcome |
            outcome := TestOutcome for: (aClass basicNew setTestSelector: selector).
            result addOutcome: (outcome note: #error because: (TestProblem from: error))]
    ]

    "Finding tests"

    testClasses [
        ^(TestCase allSubclasses asArray
            reject: [:each | (LibraryMethods at: each ifAbsent: [nil]) = each methods])
                sort: [:a :b | a name <= b name]
    ]

    suiteOf: aClass [
        self attempt: #suite of: aClass do: [
            aClass isAbstract ifFalse: [^self selectFrom: aClass suite]].
        ^TestSuite new
    ]

    selectFrom: aSuite [
        | selected |
        filter = '*' ifTrue: [^aSuite].
        selected := TestSuite named: aSuite name.
        aSuite allTestsDo: [:each | (self selects: each) ifTrue: [selected addTest: each]].
        ^selected
    ]

    selects: aTest [
        ^{aTest class name. aTest selector. aTest class name asString , '>>' , aTest selector}
            anySatisfy: [:name | filter match: name]
    ]

    "Reporting"

    report: anOutcome [
        anOutcome isDefect ifFalse: [^self].
        Transcript showCr: (anOutcome verdict == #error ifTrue: ['ERROR '] ifFalse: ['FAIL '])
            , anOutcome test printString.
        anOutcome problems do: [:problem |
            problem fullPrintString linesDo: [:line | Transcript showCr: '    ' , line]].
        Transcript cr
    ]

    reportTotals [
        result skippedCount > 0
            ifTrue: [Transcript print: result skippedCount; showCr: ' skipped'].
        result expectedDefectCount > 0
            ifTrue: [Transcript print: result expectedDefectCount; showCr: ' failed as expected'].
        Transcript print: result passedCount; show: ' passed, '.
        Transcript print: result defects size; showCr: ' failed'
    ]

    reportNoTests [
        self complain: (filter = '*'
            ifTrue: ['no tests found: a test is a method named test... in a subclass of TestCase']
            ifFalse: ['no tests match the filter']).
        self reportTotals.
        ^1
    ]

    complain: aString [ Stdio stderr << 'spyglass: ' << aString; lf; flush ]
]

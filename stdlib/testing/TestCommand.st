Object subclass: TestCommand [
    "What `spyglass test` does once its paths are loaded: run the tests that they define, and report
     each defect as it happens. The last line ends in `N passed, N failed`."
    | filter result omissions foreignFolders |

    LibraryMethods := nil.
    Current := nil.

    TestCommand class >> noteLibraries [
        "Whatever is here before the paths came with -l, and its tests are not asked for. Its
         methods are kept to tell whether the paths then define the class again."
        LibraryMethods := IdentityDictionary new.
        TestCase allSubclassesDo: [:each | LibraryMethods at: each put: each methods].
        Smalltalk failureObserver: (Current := self new)
    ]

    TestCommand class >> leaveOutTestsOf: loadingBlock in: aFolder [
        | before |
        before := TestCase allSubclasses asIdentitySet.
        loadingBlock value.
        TestCase allSubclassesDo: [:each | (before includes: each) ifFalse: [LibraryMethods at: each put: each methods]].
        aFolder ifNotNil: [Current leaveOut: (Project pathToLoad: aFolder) , '/']
    ]

    TestCommand class >> noteOmitted: className absent: name tests: words problem: aString [
        (Current leavesOut: aString) ifTrue: [^self].
        Current addOmission:
            (OmittedTests of: className absent: name selectors: words substrings problem: aString)
    ]

    TestCommand class >> runMatching: glob junitFile: path timeLimit: seconds [
        "Answer the exit status. The arguments are Strings, and the path is empty for no report."
        TestCase defaultTimeLimit: (seconds asNumber * 1000) ceiling milliSeconds.
        Current filter: glob.
        ^path isEmpty ifTrue: [Current run] ifFalse: [Current runWritingJUnitTo: path]
    ]

    initialize [
        result := TestResult new afterEachDo: [:outcome | self report: outcome].
        omissions := OrderedCollection new.
        foreignFolders := OrderedCollection new
    ]

    leaveOut: path [ foreignFolders add: path ]
    leavesOut: path [ ^foreignFolders anySatisfy: [:each | path beginsWith: each] ]

    addOmission: omittedTests [ omissions add: omittedTests ]

    filter: glob [
        "Run only the tests whose class, selector or `Class>>selector` matches."
        filter := (glob copyReplaceAll: '>>#' with: '>>') copyReplaceAll: '?' with: '#'
    ]

    "Running"

    run [
        "Answer the exit status."
        ^[self runAll] ifCurtailed: [
            self
                fail: #run of: TestCase
                because: (TestProblem kind: #Error text: 'The run was stopped before its end.')]
    ]

    runAll [
        | suites |
        omissions do: [:each |
            (each areTests and: [self selects: each className withAnyOf: each selectors])
                ifTrue: [result addOutcome: each outcome]].
        suites := self testClasses collect: [:each | self suiteOf: each].
        suites := suites reject: [:each | each tests isEmpty].
        (suites isEmpty and: [result hasPassed]) ifTrue: [^self reportNoTests].
        self runSuites: suites; awaitStragglers.
        Smalltalk failureObserver: nil.
        self reportTotals.
        ^result hasPassed ifTrue: [0] ifFalse: [1]
    ]

    runWritingJUnitTo: path [
        "The file is opened first, so that a wrong path does not cost a whole run."
        | file |
        file := [DiskStore new openToReplace: path asFileReference] on: Error do: [:error |
            self complain: 'cannot write ' , path , ': ' , error messageText.
            ^2].
        ^[self run] ensure: [
            file replaceWith: [:out |
                (JUnitReport on: (ZnCharacterWriteStream on: out)) write: result]]
    ]

    runSuites: suites [
        suites do: [:each |
            | class |
            each allTestsDo: [:test | class ifNil: [class := test class]].
            self attempt: #suite of: (class ifNil: [TestCase]) do: [each run: result]].
        self attempt: #resources of: TestCase do: [
            TestResource resetResources: (suites flatCollect: [:each | each resources])]
    ]

    attempt: selector of: aClass do: aBlock [
        "An error in the code round the tests counts as a failed test, and the run goes on."
        aBlock
            on: Error , TestFailure
            do: [:error | self fail: selector of: aClass because: (TestProblem from: error)]
    ]

    fail: selector of: aClass because: aProblem [
        result addOutcome: ((self outcomeFor: selector of: aClass) note: #error because: aProblem)
    ]

    outcomeFor: selector of: aClass [ ^TestOutcome for: (aClass basicNew setTestSelector: selector) ]

    awaitStragglers [
        "A process that the last tests started may be about to fail."
        | deadline |
        deadline := (Delay forMilliseconds: 250) deadline.
        Processor allProcesses do: [:each |
            (each pid > Processor activeProcess pid and: [each isSuspended not])
                ifTrue: [each joinUntil: deadline]].
        ProgramEnd finish ifFalse: [
            self
                fail: #run of: TestCase
                because: (TestProblem kind: #Error text:
                    'The tests left casts that were never served, or output that was never written.')]
    ]

    "Sent in the process concerned, between tests"

    noteFailure: anException in: aProcess report: aStringOrNil [
        <atomic>
        (result blameStarterFor: anException in: aProcess report: aStringOrNil) ifFalse: [
            result addOutcome: ((self outcomeFor: #processes of: TestCase)
                noteFailure: anException in: aProcess report: aStringOrNil;
                yourself)]
    ]

    "Finding tests"

    testClasses [
        ^(TestCase allSubclasses asArray
            reject: [:each | (LibraryMethods at: each ifAbsent: [nil]) = each methods])
                sort: [:a :b | a name <= b name]
    ]

    suiteOf: aClass [
        self attempt: #suite of: aClass do: [
            aClass isAbstract ifFalse: [^self selectFrom: aClass suite].
            self checkAbstract: aClass].
        ^TestSuite new
    ]

    checkAbstract: aClass [
        "An isAbstract that is simply true holds for the subclasses too, which nobody means."
        | method |
        method := aClass class lookupSelector: #isAbstract.
        (method methodClass == aClass class or: [method messages notEmpty]) ifTrue: [^self].
        (aClass subclasses isEmpty and: [aClass allTestSelectors notEmpty]) ifFalse: [^self].
        (self selects: aClass name withAnyOf: aClass allTestSelectors) ifTrue: [
            self error: 'No test of ' , aClass name , ' runs, because it inherits ' , method name
                , '. Make that answer self == ' , method methodClass instanceSide name]
    ]

    selectFrom: aSuite [
        | selected |
        filter = '*' ifTrue: [^aSuite].
        selected := TestSuite named: aSuite name.
        aSuite allTestsDo: [:each |
            (self selects: each class name withAnyOf: {each selector}) ifTrue: [selected addTest: each]].
        ^selected
    ]

    selects: className withAnyOf: selectors [
        ^(filter match: className) or: [
            selectors anySatisfy: [:each |
                (filter match: each) or: [filter match: className asString , '>>' , each]]]
    ]

    "Reporting"

    report: anOutcome [
        anOutcome isDefect ifFalse: [^self].
        Transcript showCr: (anOutcome verdict == #error ifTrue: ['ERROR '] ifFalse: ['FAIL '])
            , anOutcome test printString.
        anOutcome problems do: [:problem |
            problem textForTerminal linesDo: [:line | Transcript showCr: '    ' , line]].
        Transcript cr
    ]

    reportTotals [
        (self coverageWithout: foreignFolders asArray) ifNotNil: [:summary | Transcript show: summary].
        result skippedCount > 0
            ifTrue: [Transcript print: result skippedCount; showCr: ' skipped'].
        result expectedDefectCount > 0
            ifTrue: [Transcript print: result expectedDefectCount; showCr: ' failed as expected'].
        result runCount = 0 ifTrue: [Transcript showCr: 'No test ran.'].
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

    coverageWithout: folders [ <primitive: 'debugCoverage'> ^nil ]

    complain: aString [ Stdio stderr << 'spyglass: ' << aString; lf; flush ]
]

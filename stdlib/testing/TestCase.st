TestAsserter subclass: TestCase [
    "A group of tests. Each unary method whose name begins with `test`, or that has the pragma
     <test>, runs in a fresh instance, between setUp and tearDown.

         TestCase subclass: StackTest [
             testPush [ self assert: (Stack new push: 3; top) equals: 3 ]
         ]

     (TestCase selector: #testPush) printString >>> 'TestCase>>#testPush'"
    | testSelector expectedFails |

    DefaultTimeLimit := nil.

    TestCase class >> selector: aSymbol [ ^self new setTestSelector: aSymbol; yourself ]

    TestCase class >> run: aSymbol [ ^(self selector: aSymbol) run ]

    TestCase class >> debug: aSymbol [ ^(self selector: aSymbol) debug ]

    TestCase class >> run [ ^self suite run ]

    "Building suites"

    TestCase class >> suite [ ^self buildSuite ]

    TestCase class >> buildSuite [
        "An abstract class has no tests of its own, and answers those of its subclasses."
        | suite |
        self isAbstract ifFalse: [^self buildSuiteFromSelectors].
        suite := self suiteClass named: self name asString.
        self allSubclasses do: [:each |
            each isAbstract ifFalse: [suite addTest: each buildSuiteFromSelectors]].
        ^suite
    ]

    TestCase class >> buildSuiteFromSelectors [ ^self buildSuiteFromMethods: self allTestSelectors ]

    TestCase class >> buildSuiteFromMethods: selectors [
        ^self addToSuite: (self suiteClass named: self name asString) fromMethods: selectors
    ]

    TestCase class >> addToSuite: aSuite fromMethods: selectors [
        selectors do: [:each | aSuite addTest: (self selector: each)].
        ^aSuite
    ]

    TestCase class >> addToSuiteFromSelectors: aSuite [
        ^self addToSuite: aSuite fromMethods: self allTestSelectors
    ]

    TestCase class >> testSelectors [
        "Answer the tests that the receiver itself defines."
        self == TestCase ifTrue: [^#()].
        ^self selectors select: [:each |
            each numArgs = 0
                and: [(each beginsWith: 'test') or: [self >> each hasPragmaNamed: #test]]]
    ]

    TestCase class >> allTestSelectors [
        | selectors |
        selectors := self testSelectors asSet.
        self shouldInheritSelectors ifTrue: [
            self allSuperclassesDo: [:each |
                (each includesBehavior: self lookupHierarchyRoot)
                    ifTrue: [selectors addAll: each testSelectors]]].
        ^selectors asArray sort
    ]

    "Hooks"

    TestCase class >> isAbstract [ ^self == TestCase ]

    TestCase class >> isTestCase [ ^true ]

    TestCase class >> lookupHierarchyRoot [ ^TestCase ]

    TestCase class >> shouldInheritSelectors [
        "The tests of a concrete superclass have run there, so they run again only in a subclass
         that has no other reason to exist."
        ^self ~~ self lookupHierarchyRoot
            and: [self superclass isAbstract or: [self testSelectors isEmpty]]
    ]

    TestCase class >> resources [
        "Answer the TestResource classes that must be set up before these tests."
        ^#()
    ]

    TestCase class >> defaultTimeLimit [ ^DefaultTimeLimit ifNil: [10 seconds] ]

    TestCase class >> defaultTimeLimit: aDuration [ DefaultTimeLimit := aDuration ]

    setUp [ ]

    tearDown [ ]

    expectedFailures [
        "Answer the selectors of the tests that are known to fail. See also <expectedFailure>."
        ^#()
    ]

    defaultTimeLimit [ ^self class defaultTimeLimit ]

    resources [ ^self class resources ]

    "Accessing"

    selector [ ^testSelector ]

    setTestSelector: aSymbol [ testSelector := aSymbol ]

    testMethod [ ^self class lookupSelector: testSelector ]

    nameForReport [ ^testSelector asString ]

    isExpectedFailure [
        "A test of that name would take the place of testMethod."
        | method |
        ^expectedFails ifNil: [
            method := self class lookupSelector: testSelector.
            expectedFails := (self expectedFailures includes: testSelector) or: [method notNil and: [method hasPragmaNamed: #expectedFailure]]]
    ]

    shouldPass [ ^self isExpectedFailure not ]

    timeLimit: aDuration [
        "Change the time limit of the test that is running."
        TestWatchdog current ifNotNil: [:watchdog | watchdog timeLimit: aDuration]
    ]

    expectProcessFailure: exceptions [
        "Say that such an exception will end another process during this test, or reject a promise
         that nobody asks. That is then no defect, however often it happens, but its absence is."
        TestWatchdog current ifNotNil: [:watchdog | watchdog outcome expect: exceptions]
    ]

    allTestsDo: aBlock [ aBlock value: self ]

    "Running"

    run [
        "Answer a TestResult."
        ^(self classForTestSuite new addTest: self; yourself) run
    ]

    run: aResult [ aResult runCase: self ]

    debug [
        "Run the test here and now, and let whatever goes wrong reach the sender."
        [self runCase] ensure: [TestResource resetResources: self resources]
    ]

    runCase [
        self resources do: [:each | each availableFor: self].
        [self setUp; performTest] ensure: [self tearDown; cleanUpInstanceVariables]
    ]

    runCaseManaged [ self runCase ]

    performTest [ self perform: testSelector asSymbol ]

    cleanUpInstanceVariables [
        "The result keeps each test that it ran, and should not keep all their fixtures too."
        self class allInstVarNames do: [:name |
            (self instanceVariablesToKeep includes: name asString)
                ifFalse: [self instVarNamed: name put: nil]]
    ]

    instanceVariablesToKeep [ ^#('testSelector') ]

    "Printing"

    printOn: aStream [
        testSelector ifNil: [^super printOn: aStream].
        aStream print: self class; nextPutAll: '>>#'; nextPutAll: self nameForReport
    ]
]

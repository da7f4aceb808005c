Object subclass: TestSuite [
    "Tests, and other suites, that run together and share their resources.

     TestSuite new run runCount >>> 0"
    | tests resources name |

    TestSuite class >> named: aString [ ^self new name: aString; yourself ]

    initialize [ tests := OrderedCollection new ]

    "Accessing"

    name [ ^name ]

    name: aString [ name := aString ]

    tests [ ^tests ]

    addTest: aTestOrSuite [ tests add: aTestOrSuite ]

    addTests: aCollection [ aCollection do: [:each | self addTest: each] ]

    , aSuite [ ^self class new addTests: tests; addTests: aSuite tests; yourself ]

    allTestsDo: aBlock [ tests do: [:each | each allTestsDo: aBlock] ]

    resources [ ^resources ifNil: [(tests flatCollect: [:each | each resources]) removeDuplicates] ]

    resources: classes [ resources := classes ]

    "Running"

    run [
        "Answer a TestResult."
        | result |
        result := TestResult new.
        [self run: result] ensure: [TestResource resetResources: self resources].
        ^result
    ]

    run: aResult [
        self setUp.
        [tests do: [:each | each run: aResult]] ensure: [self tearDown]
    ]

    debug [ tests do: [:each | each debug] ]

    setUp [ ]

    tearDown [ ]
]

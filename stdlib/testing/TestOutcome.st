Object subclass: TestOutcome [
    "What became of one test. Its verdict is #passed, #failure, #error, #skipped, #expectedFailure
     or #unexpectedPass, and the first thing that goes wrong decides it."
    | test verdict problems nanoseconds firstPid expected unmet caught |

    TestOutcome class >> for: aTestCase [ ^self new setTest: aTestCase ]

    "Accessing"

    test [ ^test ]

    verdict [ ^verdict ]

    problems [
        "Answer the TestProblems. A resumable failure or a failing tearDown makes more than one."
        ^problems
    ]

    seconds [ ^nanoseconds / 1.0e9 ]

    isDefect [ ^#(failure error unexpectedPass) includes: verdict ]

    "Running"

    runTest [
        [test runCase] on: TestFailure , TestSkipped , Error , UnhandledError do: [:exception |
            Debugger isAttached ifTrue: [self offerToDebugger: exception].
            self note: (self verdictFor: exception) because: (TestProblem from: exception).
            (exception isKindOf: ResumableTestFailure) ifTrue: [exception resume: nil]].
        verdict ifNil: [verdict := #passed]
    ]

    caught [
        "Answer the TestProblems of the failed assertions that general handlers have not passed on."
        ^caught
    ]

    noteStartIn: aProcess [ firstPid := aProcess pid ]

    precedes: aProcess [
        "Answer whether the test began no later than the process."
        ^firstPid notNil and: [firstPid <= aProcess pid]
    ]

    expect: exceptions [
        <atomic>
        expected := expected copyWith: exceptions.
        unmet := unmet copyWith: exceptions
    ]

    expects: anException [ ^expected anySatisfy: [:each | each handles: anException] ]

    noteFailure: anException in: aProcess report: aStringOrNil [
        "It has ended a process other than the test's own, or rejected a promise."
        <atomic>
        (self expects: anException)
            ifTrue: [^unmet := unmet reject: [:each | each handles: anException]].
        self
            note: (self verdictFor: anException)
            because: (aStringOrNil
                ifNil: [TestProblem from: anException in: aProcess]
                ifNotNil: [TestProblem kind: anException class name text: aStringOrNil trimRight])
    ]

    noteTimeoutAfter: aDuration in: aProcess [
        | text |
        text := 'Stopped after ' , aDuration asMilliSeconds printString
            , ' ms. Override defaultTimeLimit, or give --time-limit, to allow more.'.
        self note: #error because: (TestProblem kind: #TestTookTooMuchTime text: text in: test)
    ]

    finishAfter: elapsedNanoseconds in: aProcess [
        nanoseconds := elapsedNanoseconds.
        verdict ifNil: [
            self note: #error text: 'The process of the test ended before the test did. Its reason: '
                , aProcess exitReason printString].
        caught do: [:each | self note: #failure because: each].
        (verdict == #passed and: [unmet notEmpty]) ifTrue: [
            self note: #failure text: 'Expected a process to fail with ' , unmet first printString
                , ', but none did.'].
        (verdict ~~ #skipped and: [self wasExpectedToFail]) ifFalse: [^self].
        verdict == #passed ifFalse: [^verdict := #expectedFailure].
        self note: #unexpectedPass text: 'It passed, but is marked as an expected failure.'
    ]

    "Private"

    setTest: aTestCase [
        test := aTestCase.
        nanoseconds := 0.
        problems := OrderedCollection new.
        caught := OrderedCollection new.
        expected := unmet := #()
    ]

    offerToDebugger: anException [
        ((anException isKindOf: TestSkipped) or: [self wasExpectedToFail]) ifTrue: [^self].
        Debugger failed: (anException class == UnhandledError ifTrue: [anException exception] ifFalse: [anException])
    ]

    verdictFor: anException [
        (anException isKindOf: TestSkipped) ifTrue: [^#skipped].
        ^(anException isKindOf: TestFailure) ifTrue: [#failure] ifFalse: [#error]
    ]

    note: aVerdict because: aProblem [
        "Neither a pass nor a skip stands if something goes wrong afterwards."
        <atomic>
        (#(nil passed skipped) identityIncludes: verdict) ifTrue: [
            verdict := aVerdict.
            problems removeAll].
        problems add: aProblem
    ]

    note: aVerdict text: aString [
        self note: aVerdict because: (TestProblem kind: #TestFailure text: aString in: test)
    ]

    wasExpectedToFail [
        ^[test isExpectedFailure] on: Error do: [:error |
            verdict := #error.
            problems add: (TestProblem from: error).
            false]
    ]

    tolerate: exceptions [
        "As expect:, but their absence is no defect."
        expected := expected copyWith: exceptions
    ]
]

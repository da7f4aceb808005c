Object subclass: TestAsserter [
    "The assertions of SUnit, shared by TestCase, TestResource and any helper that subclasses it.
     Wherever two values are compared, the actual one comes first. A description may be a block,
     which runs only for a failure.

     ([TestAsserter new assert: 3 equals: 4] on: TestFailure do: [#failed]) >>> #failed"

    TestAsserter class >> assert: aBoolean description: aString [
        TestAsserter new assert: aBoolean description: aString
    ]

    TestAsserter class >> classForTestResult [ ^TestResult ]

    TestAsserter class >> classForTestSuite [ ^TestSuite ]

    TestAsserter class >> suiteClass [ ^self classForTestSuite ]

    "Conditions"

    assert: condition [ self assert: condition description: 'Assertion failed' ]

    assert: condition description: description [
        self assert: condition description: description resumable: false
    ]

    assert: condition description: description resumable: isResumable [
        condition value ifFalse: [
            (isResumable ifTrue: [ResumableTestFailure] ifFalse: [self defaultTestFailure])
                signal: description value]
    ]

    deny: condition [ self deny: condition description: 'Denial failed' ]

    deny: condition description: description [
        self deny: condition description: description resumable: false
    ]

    deny: condition description: description resumable: isResumable [
        self assert: condition value not description: description resumable: isResumable
    ]

    should: aBlock [ self assert: aBlock value ]

    should: aBlock description: description [ self assert: aBlock value description: description ]

    shouldnt: aBlock [ self deny: aBlock value ]

    shouldnt: aBlock description: description [ self deny: aBlock value description: description ]

    "Comparisons"

    assert: actual equals: expected [
        self
            assert: actual = expected
            description: [self comparingStringBetween: actual and: expected]
    ]

    deny: actual equals: other [
        self deny: actual = other description: [self failureFor: actual wanting: 'anything else']
    ]

    assert: actual identicalTo: expected [
        self assert: actual == expected description: [
            self failureFor: actual wanting: 'the very object ' , expected abridgedPrintString]
    ]

    deny: actual identicalTo: other [
        self deny: actual == other description: [self failureFor: actual wanting: 'another object']
    ]

    assert: actual closeTo: expected [
        self
            assert: (self is: actual closeTo: expected)
            description: [self comparingStringBetween: actual and: expected]
    ]

    assert: actual closeTo: expected precision: margin [
        self assert: (actual closeTo: expected precision: margin) description: [
            self failureFor: actual wanting: expected printString , ' +/- ' , margin printString]
    ]

    deny: actual closeTo: other [
        self deny: (self is: actual closeTo: other) description: [
            self failureFor: actual wanting: 'something far from ' , other printString]
    ]

    deny: actual closeTo: other precision: margin [
        self deny: (actual closeTo: other precision: margin) description: [
            self failureFor: actual wanting: 'something far from ' , other printString]
    ]

    is: actual closeTo: other [
        "A number of a package's own, such as a complex one, may know only closeTo:precision:."
        (actual respondsTo: #closeTo:) ifTrue: [^actual closeTo: other].
        ^actual closeTo: other precision: Float defaultComparisonPrecision
    ]

    "Collections"

    assertEmpty: actual [
        self
            assert: actual isEmpty
            description: [self failureFor: actual wanting: 'an empty collection']
    ]

    denyEmpty: actual [
        self deny: actual isEmpty description: [self failureFor: actual wanting: 'some elements']
    ]

    assertCollection: actual equals: expected [
        self
            assert: actual = expected
            description: [self comparingCollectionBetween: actual and: expected]
    ]

    denyCollection: actual equals: other [ self deny: actual equals: other ]

    assertCollection: actual hasSameElements: expected [
        "Neither the order of the elements matters, nor how often each occurs."
        self
            assert: (self collection: actual hasElementsOf: expected)
            description: [self comparingCollectionBetween: actual and: expected]
    ]

    denyCollection: actual hasSameElements: other [
        self
            deny: (self collection: actual hasElementsOf: other)
            description: [self failureFor: actual wanting: 'other elements']
    ]

    assertCollection: actual includesAll: elements [
        self assert: (actual includesAll: elements) description: [
            self failureFor: actual wanting: 'one with all of ' , elements abridgedPrintString]
    ]

    denyCollection: actual includesAll: elements [
        self deny: (actual includesAll: elements) description: [
            self
                failureFor: actual
                wanting: 'one that lacks some of ' , elements abridgedPrintString]
    ]

    assertCollection: actual includesAny: elements [
        self assert: (actual includesAny: elements) description: [
            self failureFor: actual wanting: 'one with some of ' , elements abridgedPrintString]
    ]

    denyCollection: actual includesAny: elements [
        self deny: (actual includesAny: elements) description: [
            self failureFor: actual wanting: 'one with none of ' , elements abridgedPrintString]
    ]

    "Exceptions"

    should: aBlock raise: exceptions [
        self should: aBlock raise: exceptions withExceptionDo: [:exception | ]
    ]

    should: aBlock raise: exceptions description: description [
        self assert: (self executeShould: aBlock inScopeOf: exceptions) description: description
    ]

    should: aBlock raise: exceptions withExceptionDo: checks [
        self
            assert: (self executeShould: aBlock inScopeOf: exceptions withExceptionDo: checks)
            description: ['Expected ' , exceptions printString , ', but it was not signalled.']
    ]

    should: aBlock raise: exceptions whoseDescriptionIncludes: text description: description [
        self should: aBlock raise: exceptions withExceptionDo: [:exception |
            self assert: (exception description includesSubstring: text) description: description]
    ]

    should: aBlock raise: exceptions whoseDescriptionDoesNotInclude: text description: description [
        self should: aBlock raise: exceptions withExceptionDo: [:exception |
            self deny: (exception description includesSubstring: text) description: description]
    ]

    shouldnt: aBlock raise: exceptions [
        self executeShould: aBlock inScopeOf: exceptions withExceptionDo: [:exception |
            self fail: 'Unexpected ' , exception description]
    ]

    shouldnt: aBlock raise: exceptions description: description [
        self deny: (self executeShould: aBlock inScopeOf: exceptions) description: description
    ]

    shouldnt: aBlock raise: exceptions whoseDescriptionIncludes: text description: description [
        self executeShould: aBlock inScopeOf: exceptions withExceptionDo: [:exception |
            self deny: (exception description includesSubstring: text) description: description]
    ]

    shouldnt: aBlock raise: exceptions whoseDescriptionDoesNotInclude: text
            description: description [
        self executeShould: aBlock inScopeOf: exceptions withExceptionDo: [:exception |
            self assert: (exception description includesSubstring: text) description: description]
    ]

    shouldFix: aBlock [ self should: aBlock raise: Exception ]

    executeShould: aBlock inScopeOf: exceptions [
        ^self executeShould: aBlock inScopeOf: exceptions withExceptionDo: [:exception | ]
    ]

    executeShould: aBlock inScopeOf: exceptions withExceptionDo: checks [
        "Answer whether aBlock signals one of the exceptions."
        aBlock on: exceptions do: [:exception |
            (exception isKindOf: TestFailure) ifTrue: [exception beAccountedFor].
            checks cull: exception.
            ^true].
        ^false
    ]

    "Time"

    should: aBlock notTakeMoreThan: aDuration [
        ^aBlock
            valueWithin: aDuration
            onTimeout: [self fail: 'The block took longer than ' , aDuration printString]
    ]

    should: aBlock notTakeMoreThanMilliseconds: count [
        ^self should: aBlock notTakeMoreThan: (count ifNotNil: [count milliSeconds])
    ]

    "Ending a test"

    fail [ self fail: 'The test reached fail' ]

    fail: description [ self assert: false description: description ]

    signalFailure: aString [ self defaultTestFailure signal: aString ]

    skip [ self skip: '' ]

    skip: reason [ TestSkipped signal: reason ]

    skipUnless: aBooleanOrBlock [ aBooleanOrBlock value ifFalse: [self skip] ]

    skipOnPharoCITestingEnvironment [
        "Published tests send this to stay off the build servers of Pharo, so here they go on."
    ]

    "Hooks"

    classForTestResult [ ^self class classForTestResult ]

    classForTestSuite [ ^self class classForTestSuite ]

    defaultTestError [ ^self classForTestResult error ]

    defaultTestFailure [ ^self classForTestResult failure ]

    "Wording failures"

    comparingStringBetween: actual and: expected [
        | text |
        text := self failureFor: actual wanting: expected abridgedPrintString.
        (actual class ~~ expected class and: [actual printString = expected printString])
            ifFalse: [^text].
        ^text , ' They print alike, but one is ' , actual class nameWithArticle
            , ' and the other ' , expected class nameWithArticle , '.'
    ]

    comparingCollectionBetween: actual and: expected [
        ^String streamContents: [:stream |
            stream nextPutAll: (self comparingStringBetween: actual and: expected).
            (expected asArray reject: [:each | actual includes: each])
                ifNotEmpty: [:missing |
                    stream lf; nextPutAll: 'Missing: ' , missing abridgedPrintString].
            (actual asArray reject: [:each | expected includes: each])
                ifNotEmpty: [:extra |
                    stream lf; nextPutAll: 'Extra: ' , extra abridgedPrintString]]
    ]

    "Private"

    failureFor: actual wanting: aString [
        ^'Got ' , actual abridgedPrintString , ' instead of ' , aString , '.'
    ]

    collection: actual hasElementsOf: expected [
        "Hashing is quick, but a test may well compare objects that define = and forget hash."
        ^actual asArray asSet = expected asArray asSet
            or: [(actual includesAll: expected) and: [expected includesAll: actual]]
    ]
]

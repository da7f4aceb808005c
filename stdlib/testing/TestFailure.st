Exception subclass: TestFailure [
    "An assertion in a test did not hold. It is not an Error, so that the code under test cannot
     swallow it with a handler of its own. If a handler for any Exception keeps it, the test fails
     all the same."
    | catchRecord |

    isResumable [ ^false ]

    defaultAction [
        "This is not the test's own process. The test hears of it first, since a server would take
         it for one more request that went wrong."
        <hidden>
        | isNoted |
        self beAccountedFor.
        isNoted := Smalltalk noteFailure: self in: Processor activeProcess report: nil.
        ^(isNoted and: [self isResumable]) ifFalse: [super defaultAction]
    ]

    "Private"

    offerTo: firstHandler [
        "A handler that wants any Exception was not written with assertions in mind."
        <hidden>
        (self handlerOutside: firstHandler) ifNotNil: [:handler |
            (handler wants: Exception new) ifTrue: [self noteCaught] ifFalse: [self beAccountedFor]].
        super offerTo: firstHandler
    ]

    noteCaught [
        catchRecord ifNotNil: [^self].
        TestWatchdog current ifNotNil: [:watchdog |
            catchRecord := watchdog outcome -> (TestProblem from: self) noteCaught.
            watchdog outcome caught add: catchRecord value]
    ]

    beAccountedFor [
        catchRecord ifNil: [^self].
        catchRecord key caught remove: catchRecord value ifAbsent: [nil].
        catchRecord := nil
    ]
]

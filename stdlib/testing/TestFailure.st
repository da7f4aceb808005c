Exception subclass: TestFailure [
    "An assertion in a test did not hold. It is not an Error, so that the code under test cannot
     swallow it with a handler of its own."

    isResumable [ ^false ]

    defaultAction [
        "This is not the test's own process. The test hears of it first, since a server would take
         it for one more request that went wrong."
        <hidden>
        | isNoted |
        isNoted := Smalltalk noteFailure: self in: Processor activeProcess report: nil.
        ^(isNoted and: [self isResumable]) ifFalse: [super defaultAction]
    ]
]

Exception subclass: TestFailure [
    "An assertion in a test did not hold. It is not an Error, so that the code under test cannot
     swallow it with a handler of its own."

    isResumable [ ^false ]
]

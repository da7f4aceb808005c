TestFailure subclass: ResumableTestFailure [
    "A failure after which the test goes on, so that one run reports all that is wrong."

    isResumable [ ^true ]
]

Exception subclass: TestSkipped [
    "Ends a test that does not apply, which then counts as neither passed nor failed."
]

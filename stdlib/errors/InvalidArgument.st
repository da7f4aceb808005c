Error subclass: InvalidArgument [
    "An argument was of a kind, or had a value, that the method cannot use."
]

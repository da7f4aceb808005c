Error subclass: TestTookTooMuchTime [
    "A test was stopped at its time limit."
]

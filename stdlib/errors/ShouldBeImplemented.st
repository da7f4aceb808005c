SelectorException subclass: ShouldBeImplemented [
    "A method was run whose body is only a reminder to write it."

    complaint [ ^'should have been implemented' ]
]

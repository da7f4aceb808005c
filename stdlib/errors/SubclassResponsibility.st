SelectorException subclass: SubclassResponsibility [
    "An abstract method was run, because the receiver's class does not override it."

    complaint [ ^'is abstract: a subclass should have overridden it' ]
]

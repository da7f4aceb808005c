SelectorException subclass: NotYetImplemented [
    "A method was run whose author has left it, or one case of it, for later."

    complaint [ ^'is not yet implemented' ]
]

SelectorException subclass: ShouldNotImplement [
    "A class inherits a message that makes no sense for it, as an Array does add:."

    complaint [ ^'is not appropriate for this object' ]
]

Behavior subclass: ClassDescription [
    "A Behavior as its programmer sees it: with named variables, protocols and a package."
]

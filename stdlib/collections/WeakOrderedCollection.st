OrderedCollection subclass: WeakOrderedCollection [
    "An ordered collection in which an element that nothing else refers to turns into nil."

    WeakOrderedCollection class >> arrayType [ ^WeakArray ]
]

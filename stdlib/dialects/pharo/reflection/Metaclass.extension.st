Metaclass extend [
    newAnonymousSubclass [ ^self instanceSide newAnonymousSubclass class ]
]

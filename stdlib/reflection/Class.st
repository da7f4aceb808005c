ClassDescription subclass: Class [
    "The superclass of every metaclass, and so what every class understands.

     Array class class >>> Metaclass"

    isClass [ ^true ]

    isClassOrTrait [ ^true ]
]

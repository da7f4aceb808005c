ClassDescription subclass: Metaclass [
    "The class of a class. Each metaclass has one instance, and holds its class-side methods.

     Array class name >>> 'Array class'"

    name [ ^self instanceSide name asString , ' class' ]

    soleInstance [ ^self instanceSide ]

    isMeta [ ^true ]

    instanceVariableNames: aString [
        ClassBuilder reshape: self instanceSide using: [:builder | builder classSlots: aString]
    ]
]

ClassDescription subclass: Class [
    "The superclass of every metaclass, and so what every class understands.

     Array class class >>> Metaclass"

    "Describing"

    comment [
        <primitive: 'classComment'>
        ^self primitiveFailed
    ]

    comment: aString [
        <primitive: 'classSetComment'>
        ^self primitiveFailed
    ]

    comment: aString stamp: aStamp [ self comment: aString ]

    category [
        "Answer the name of the package."
        <primitive: 'classPackage'>
        ^self primitiveFailed
    ]

    traits [
        <primitive: 'classTraits'>
        ^self primitiveFailed
    ]

    "Testing"

    isClass [ ^true ]

    isClassOrTrait [ ^true ]

    isAnonymous [ ^self basicName isEmpty ]

    isObsolete [
        <primitive: 'classIsRemoved'>
        ^self primitiveFailed
    ]

    "Class variables"

    classVarNames [
        <primitive: 'classVariableNames'>
        ^self primitiveFailed
    ]

    classVariablesString [ ^' ' join: self classVarNames ]

    hasClassVarNamed: name [ ^self classVarNames includes: name asSymbol ]

    classVarNamed: name [
        <primitive: 'classVariableAt'>
        ^self errorNoClassVariable: name
    ]

    classVarNamed: name put: value [
        <primitive: 'classVariableAtPut'>
        ^self errorNoClassVariable: name
    ]

    readClassVariableNamed: name [ ^self classVarNamed: name ]

    writeClassVariableNamed: name value: value [ ^self classVarNamed: name put: value ]

    sharedPoolNames [
        <primitive: 'classPoolNames'>
        ^self primitiveFailed
    ]

    sharedPools [ ^self sharedPoolNames collect: [:each | Smalltalk at: each] ]

    "Changing"

    instanceVariableNames: aString [
        ClassBuilder reshape: self using: [:builder | builder slots: aString]
    ]

    addClassVarNamed: name [
        self classVariableNames: (self classVarNames copyWith: name)
    ]

    removeClassVarNamed: name [
        (self hasClassVarNamed: name) ifFalse: [^self errorNoClassVariable: name].
        self classVariableNames: (self classVarNames copyWithout: name asSymbol)
    ]

    classVariableNames: names [
        ClassBuilder reshape: self using: [:builder | builder sharedVariables: names]
    ]

    superclass: aClass [
        ClassBuilder reshape: self using: [:builder | builder superclass: aClass]
    ]

    removeFromSystem [
        "Forget the name of the class and of its subclasses. Instances that exist go on working."
        self basicRemove.
        self subclassesDo: [:each | each removeFromSystem].
        SystemAnnouncer isHeard ifTrue: [SystemAnnouncer announce: (ClassRemoved class: self)]
    ]

    removeFromSystemUnlogged [ self removeFromSystem ]

    "Private"

    basicRemove [
        <primitive: 'classRemove'>
        ^IllegalOperation
            signal: self name asString , ' belongs to the library, and cannot be removed'
    ]

    errorNoClassVariable: name [
        <hidden>
        ^self error: self name asString , ' has no class variable named ' , name asString
    ]
]

Object subclass: ClassBuilder [
    "Defines a class or a trait while the program runs. To define a name again changes that class in
     place: it keeps its methods, and its instances keep the variables that remain.

         (Object << #Account) slots: {#balance}; sharedVariables: {#Rate}; package: 'Bank'; install

     Primitives read the variables by position, and leave as it was any part that is nil."
    | name superclass shape slots classSlots shared pools traits package isTrait |

    ClassBuilder class >> make: aBlock [
        | builder |
        builder := self new.
        aBlock value: builder.
        ^builder install
    ]

    ClassBuilder class >> reshape: aClass using: aBlock [
        "Change only those parts of aClass that aBlock tells a builder about."
        ^self new reshape: aClass using: aBlock
    ]

    initialize [
        superclass := Object.
        shape := #inherited.
        slots := shared := pools := traits := #().
        isTrait := false
    ]

    "Describing the class"

    name: aSymbol [ name := aSymbol asSymbol ]

    superclass: aClassOrNil [ superclass := aClassOrNil ]

    shape: aSymbol [
        "One of #pointer, #weak, #ephemeron, #byte, #word and #doubleWord."
        shape := aSymbol
    ]

    slots: names [ slots := self namesIn: names ]

    classSlots: names [ classSlots := self namesIn: names ]

    sharedVariables: names [ shared := self namesIn: names ]

    sharedPools: poolsOrNames [ pools := self namesIn: poolsOrNames ]

    traits: aComposition [
        traits := aComposition isCollection
            ifTrue: [aComposition asArray flatCollect: [:each | each asTraitComposition terms]]
            ifFalse: [aComposition asTraitComposition terms]
    ]

    traitComposition: aComposition [ self traits: aComposition ]

    package: aString [ package := aString ]

    category: aString [ self package: aString ]

    tag: aString [
        "A tag only sorts the classes of a package in a browser."
    ]

    slots: names shared: sharedNames pools: poolNames package: aString [
        self slots: names; sharedVariables: sharedNames; sharedPools: poolNames; package: aString
    ]

    beTrait [
        isTrait := true.
        superclass := nil
    ]

    "Making the class"

    install [
        "Answer the class, which is now the global of its name."
        | before class |
        before := SystemAnnouncer isHeard ifTrue: [Smalltalk allClassesAndTraits].
        class := CodeError check: self basicInstall.
        (before isNil or: [before identityIncludes: class]) ifFalse: [SystemAnnouncer announce: (ClassAdded class: class)].
        ^class
    ]

    build [
        "Answer a new, anonymous class, and leave the globals as they are."
        ^CodeError check: self basicBuild
    ]

    "Private"

    reshape: aClass using: aBlock [
        superclass := aClass superclass.
        shape := slots := shared := pools := traits := nil.
        aBlock value: self.
        ^CodeError check: (self basicReshape: aClass)
    ]

    namesIn: names [
        names isString ifTrue: [^names substrings asArray].
        ^names asArray collect: [:each | each isString ifTrue: [each] ifFalse: [each name]]
    ]

    basicInstall [
        <primitive: 'builderInstall'>
        ^self primitiveFailed
    ]

    basicBuild [
        <primitive: 'builderBuild'>
        ^self primitiveFailed
    ]

    basicReshape: aClass [
        <primitive: 'builderReshape'>
        ^self primitiveFailed
    ]
]

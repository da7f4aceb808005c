Behavior subclass: ClassDescription [
    "A Behavior as its programmer sees it: with named variables, protocols, traits and a package.

     Message instVarNames >>> #(#selector #arguments #lookupClass)"

    "Instance variables"

    allInstVarNames [
        "Answer them in the order of their slots, so the inherited ones come first."
        <primitive: 'classAllInstVarNames'>
        ^self primitiveFailed
    ]

    instVarNames [
        self superclass ifNil: [^self allInstVarNames].
        ^self allInstVarNames allButFirst: self superclass instSize
    ]

    instanceVariableNames [ ^self instVarNames ]

    instanceVariablesString [ ^' ' join: self instVarNames ]

    slotNames [ ^self instVarNames ]

    slots [ ^self instVarNames collect: [:each | self slotNamed: each] ]

    allSlots [ ^self allInstVarNames collect: [:each | self slotNamed: each] ]

    slotNamed: name [ ^Slot named: name asSymbol index: (self instVarIndexFor: name) ]

    hasSlotNamed: name [ ^self allInstVarNames includes: name asSymbol ]

    hasInstVarNamed: name [ ^self instVarNames includes: name asSymbol ]

    instVarIndexFor: name [
        <hidden>
        ^self instVarIndexFor: name ifAbsent: [InstanceVariableNotFound signalFor: name in: self]
    ]

    instVarIndexFor: name ifAbsent: aBlock [
        ^self allInstVarNames lastIndexOf: name asSymbol ifAbsent: aBlock
    ]

    addInstVarNamed: name [
        "Instances that exist gain the variable, as nil."
        self instanceVariableNames: self instanceVariablesString , ' ' , name
    ]

    removeInstVarNamed: name [
        (self hasInstVarNamed: name) ifFalse: [^InstanceVariableNotFound signalFor: name in: self].
        self instanceVariableNames: (' ' join: (self instVarNames copyWithout: name asSymbol))
    ]

    instanceVariableNames: aString [ ^self subclassResponsibility ]

    "Class variables"

    classVarNames [ ^self instanceSide classVarNames ]

    allClassVarNames [
        ^self instanceSide withAllSuperclasses flatCollect: [:each | each classVarNames] as: Array
    ]

    classPool [ ^ClassPool of: self instanceSide ]

    "Protocols"

    protocolNames [ ^(self protocols collect: [:each | each name]) asArray sort ]

    methodsInProtocol: name [ ^(self selectorsInProtocol: name) collect: [:each | self >> each] ]

    selectorsInProtocol: name [ ^(self protocolNamed: name ifAbsent: [^#()]) methodSelectors asArray sort ]

    protocolNameOfSelector: aSymbol [
        ^self compiledMethodAt: aSymbol ifPresent: [:method | method protocol]
    ]

    "Traits"

    traits [
        "Answer the traits that the receiver's definition names."
        ^self instanceSide traits collect: [:each | each classSide]
    ]

    allTraits [
        "Answer also the traits that those use."
        ^self traits flatCollect: [:each | each allTraits copyWithFirst: each] as: Array
    ]

    hasTraitComposition [ ^self traits notEmpty ]

    usesTrait: aTrait [
        ^self withAllSuperclasses anySatisfy: [:each | each isComposedBy: aTrait]
    ]

    isComposedBy: aTrait [ ^self allTraits includes: aTrait ]

    "Describing"

    comment [ ^self instanceSide comment ]

    hasComment [ ^self comment notEmpty ]

    category [ ^self instanceSide category ]

    packageName [ ^self category ]

    package [ ^Package named: self packageName ]

    environment [ ^Smalltalk globals ]

    isAnonymous [ ^self instanceSide isAnonymous ]

    isObsolete [ ^self instanceSide isObsolete ]

    isDeprecated [ ^false ]
]

Behavior extend [
    "Selectors"

    selectors [
        "Answer the selectors that the receiver defines or has from a trait, in order.

         (True selectors includes: #not) >>> true"
        <primitive: 'classSelectors'>
        ^self unsortedSelectors sort
    ]

    unsortedSelectors [
        <primitive: 'classUnsortedSelectors'>
        ^self primitiveFailed
    ]

    localSelectors [ ^self localMethods collect: [:each | each selector] ]

    selectorsDo: aBlock [ self selectors do: aBlock ]

    allSelectors [ ^self allSelectorsBelow: nil ]

    allSelectorsBelow: aClass [
        "Answer a Set of what instances understand, apart from what they have from aClass and up."
        | selectors |
        selectors := IdentitySet new.
        self withAllSuperclassesDo: [:each |
            each == aClass ifTrue: [^selectors].
            selectors addAll: each selectors].
        ^selectors
    ]

    includesSelector: aSymbol [ ^(self whichClassIncludesSelector: aSymbol) == self ]

    includesLocalSelector: aSymbol [ ^self localSelectors includes: aSymbol ]

    canUnderstand: aSymbol [ ^(self whichClassIncludesSelector: aSymbol) notNil ]

    whichClassIncludesSelector: aSymbol [
        "Answer the class whose method an instance would run, or nil.

         (SmallInteger whichClassIncludesSelector: #yourself) >>> Object"
        <primitive: 'classImplementorOf'>
        ^aSymbol isString ifTrue: [self whichClassIncludesSelector: aSymbol asSymbol]
    ]

    "Methods"

    >> aSymbol [ ^self compiledMethodAt: aSymbol ]

    methodNamed: aSymbol [ ^self compiledMethodAt: aSymbol ]

    compiledMethodAt: aSymbol [
        ^self compiledMethodAt: aSymbol ifAbsent: [KeyNotFound signalFor: aSymbol]
    ]

    compiledMethodAt: aSymbol ifAbsent: aBlock [
        (self includesSelector: aSymbol) ifFalse: [^aBlock value].
        ^CompiledMethod
            class: self selector: aSymbol asSymbol definition: (self definitionAt: aSymbol asSymbol)
    ]

    compiledMethodAt: aSymbol ifPresent: aBlock [
        ^self compiledMethodAt: aSymbol ifPresent: aBlock ifAbsent: [nil]
    ]

    compiledMethodAt: aSymbol ifPresent: presentBlock ifAbsent: absentBlock [
        ^presentBlock cull: (self compiledMethodAt: aSymbol ifAbsent: [^absentBlock value])
    ]

    lookupSelector: aSymbol [
        "Answer the method that an instance would run, or nil."
        ^(self whichClassIncludesSelector: aSymbol) ifNotNil: [:owner | owner >> aSymbol]
    ]

    methods [ ^self selectors collect: [:each | self >> each] ]

    localMethods [ ^self methods reject: [:each | each isFromTrait] ]

    allMethods [ ^self allSelectors asArray sort collect: [:each | self lookupSelector: each] ]

    methodsDo: aBlock [ self methods do: aBlock ]

    selectorsAndMethodsDo: aBlock [
        self methodsDo: [:each | aBlock value: each selector value: each]
    ]

    methodDict [
        "Answer a copy: to change the class, use compile: and removeSelector:."
        ^(self methods collect: [:each | each selector -> each]) asDictionary
    ]

    methodDictionary [ ^self methodDict ]

    hasMethods [ ^self selectors notEmpty ]

    hasAbstractMethods [ ^self methods anySatisfy: [:each | each isAbstract] ]

    sourceCodeAt: aSymbol [ ^(self >> aSymbol) sourceCode ]

    sourceCodeAt: aSymbol ifAbsent: aBlock [
        ^(self compiledMethodAt: aSymbol ifAbsent: [^aBlock value]) sourceCode
    ]

    pragmas [ ^self methods flatCollect: [:each | each pragmas] ]

    pragmasDo: aBlock [ self pragmas do: aBlock ]

    "Changing methods"

    compile: source [ ^self compile: source classified: 'as yet unclassified' ]

    compile: source classified: protocol [
        "Add or replace a method, and answer its selector. A mistake signals a CodeError."
        ^SystemAnnouncer changingMethodsOf: self do: [self compileSilently: source classified: protocol]
    ]

    compile: source classified: protocol notifying: requestor [
        ^self compile: source classified: protocol
    ]

    compileSilently: source [ ^self compileSilently: source classified: 'as yet unclassified' ]

    compileSilently: source classified: protocol [
        ^CodeError check: (self basicCompile: source asString classified: (protocol ifNil: ['as yet unclassified']) asString)
    ]

    addSelector: aSymbol withMethod: aMethod [
        "The method's variables are found afresh, by name, in the receiver."
        <primitive: 'classAddMethod'>
        ^InvalidArgument signal: 'Expected a Symbol, and a method that takes as many arguments'
    ]

    removeSelector: aSymbol [
        "Do nothing if the receiver does not define it."
        SystemAnnouncer changingMethodsOf: self do: [self removeSelectorSilently: aSymbol]
    ]

    removeSelectorSilently: aSymbol [
        <primitive: 'classRemoveSelector'>
        aSymbol isSymbol ifTrue: [^self primitiveFailed].
        self removeSelectorSilently: aSymbol asSymbol
    ]

    compiler [ ^Smalltalk compiler class: self ]

    "Private"

    definitionAt: aSymbol [
        <primitive: 'classMethodAt'>
        ^self primitiveFailed
    ]

    basicCompile: source classified: protocol [
        <primitive: 'classCompile'>
        ^self primitiveFailed
    ]
]

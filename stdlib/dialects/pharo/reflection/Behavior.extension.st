Behavior extend [
    startUp: isNewSession [ self startUp ]
    startUp [ ]
    shutDown: isQuitting [ self shutDown ]
    shutDown [ ]

    format [
        "Pharo's number for the shape and the count of named variables."
        | shape |
        shape := self shape == #fixed ifTrue: [self instSize min: 1] ifFalse: [
            #(pointer 2 weak 4 ephemeron 5 doubleWord 9 word 10 byte 16) after: self shape].
        ^shape << 16 + self instSize
    ]

    allSelectorsAbove [ ^self allSelectorsAboveUntil: nil ]
    allSelectorsAboveUntil: aClass [ ^self superclass ifNil: [IdentitySet new] ifNotNil: [:up | up allSelectorsBelow: (aClass ifNotNil: [aClass superclass])] ]
    includesMethod: aMethod [ ^(self compiledMethodAt: aMethod selector ifAbsent: [nil]) = aMethod ]
    isInClassHierarchyOf: aClass [ ^(self includesBehavior: aClass) or: [aClass includesBehavior: self] ]
    isRootInEnvironment [ ^self superclass isNil ]
    nonObsoleteClass [ ^self isObsolete ifTrue: [Smalltalk classNamed: self name] ifFalse: [self] ]
    originalName [ ^self name ]
    numberOfMethods [ ^self selectors size + self classSide selectors size ]
    definedMethods [ ^self localMethods reject: [:each | each isExtension] ]
    definedSelectors [ ^self definedMethods collect: [:each | each selector] ]
    whichSelectorsReferTo: aSymbol [ ^self selectors select: [:each | (self >> each) refersToLiteral: aSymbol] ]
    thoroughWhichSelectorsReferTo: aSymbol [ ^self whichSelectorsReferTo: aSymbol ]
    thoroughWhichMethodsReferTo: aSymbol [ ^(self whichSelectorsReferTo: aSymbol) collect: [:each | self >> each] ]
    codeChangeAnnouncer [ ^SystemAnnouncer uniqueInstance ]

    propertyAt: key [ ^self propertyAt: key ifAbsent: [nil] ]
    propertyAt: key ifAbsent: aBlock [ ^(Properties of: self) at: key ifAbsent: aBlock ]
    propertyAt: key ifAbsentPut: aBlock [ ^(Properties of: self) at: key ifAbsentPut: aBlock ]
    propertyAt: key put: anObject [ ^(Properties of: self) at: key put: anObject ]
    hasProperty: key [ ^(Properties of: self) includesKey: key ]
    removeProperty: key [ ^(Properties of: self) removeKey: key ifAbsent: [nil] ]

    undefinedVariableRead: name [
        "In Pharo these are variables of every class."
        <hidden>
        ^(#(superclass methodDict format name) includes: name) ifTrue: [self perform: name] ifFalse: [super undefinedVariableRead: name]
    ]

    isLocalSelector: aSymbol [ ^self includesLocalSelector: aSymbol ]

    "A method finds its variables by name whenever they change, so none needs to be compiled again."

    recompile [ ]
    recompile: selector [ ]
    compileAll [ ]
]

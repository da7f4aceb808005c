CompiledMethod extend [
    isClassSide [ ^methodClass isClassSide ]
    isInstanceSide [ ^methodClass isInstanceSide ]
    isExtension [ ^self protocol beginsWith: '*' ]
    isClassified [ ^self protocol notEmpty and: [self protocol ~= 'as yet unclassified'] ]
    hasSourceCode [ ^true ]
    hasComment [ ^self comments notEmpty ]
    isCompiledBlock [ ^false ]
    isOverridden [ ^methodClass allSubclasses anySatisfy: [:each | each includesSelector: selector] ]
    overriddenMethod [ ^methodClass superclass ifNotNil: [:up | up lookupSelector: selector] ]
    isOverride [ ^self overriddenMethod notNil ]
    methodReference [ ^self ]

    refersToLiteral: anObject [
        "Only selectors and pragmas are known."
        ^(self messages includes: anObject)
            or: [self pragmas anySatisfy: [:each | each selector = anObject or: [each arguments includes: anObject]]]
    ]

    hasSelector: aSymbol [ ^self sendsSelector: aSymbol ]

    ast [ ^(self class parserFor: #ast) perform: #parseMethod: with: self sourceCode ]
    parseTree [ ^self ast ]
    sourceNode [ ^self ast ]

    CompiledMethod class >> parserFor: selector [
        ^#(OCParser RBParser) detect: [:each | Smalltalk includesKey: each] ifFound: [:each | Smalltalk at: each] ifNone: [
            IllegalOperation signal: selector asString , ' needs syntax trees. Load Pharo''s package AST-Core']
    ]

    properties [ ^Properties of: self ]
    hasProperties [ ^self properties notEmpty ]
    hasProperty: key [ ^self properties includesKey: key ]
    propertyAt: key [ ^self properties at: key ifAbsent: [nil] ]
    propertyAt: key ifAbsent: aBlock [ ^self properties at: key ifAbsent: aBlock ]
    propertyAt: key ifPresent: aBlock [ ^self properties at: key ifPresent: aBlock ]
    propertyAt: key put: anObject [ ^self properties at: key put: anObject ]
    removeProperty: key [ ^self properties removeKey: key ifAbsent: [nil] ]

    recompile [ ]
]

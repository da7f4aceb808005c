Object extend [
    "Testing the class"

    isKindOf: aClass [
        "(3 isKindOf: Number) >>> true"
        <primitive: 'objectIsKindOf'>
        ^false
    ]

    isMemberOf: aClass [ ^self class == aClass ]

    respondsTo: aSymbol [
        "(3 respondsTo: #even) >>> true"
        ^self class canUnderstand: aSymbol
    ]

    isNotNil [ ^true ]

    isImmediateObject [
        "Answer whether the receiver is a value that takes no room in the heap."
        <primitive: 'objectIsImmediate'>
        ^self primitiveFailed
    ]

    "Testing the kind"

    isArray [ ^false ]

    isAssociation [ ^false ]

    isBehavior [ ^false ]

    isBlock [ ^false ]

    isBoolean [ ^false ]

    isByteArray [ ^false ]

    isCharacter [ ^false ]

    isClass [ ^false ]

    isClassOrTrait [ ^false ]

    isClosure [ ^false ]

    isCollection [ ^false ]

    isColor [ ^false ]

    isCompiledBlock [ ^false ]

    isCompiledMethod [ ^false ]

    isContext [ ^false ]

    isDictionary [ ^false ]

    isFloat [ ^false ]

    isForm [ ^false ]

    isFraction [ ^false ]

    isHeap [ ^false ]

    isInteger [ ^false ]

    isInterval [ ^false ]

    isMessageSend [ ^false ]

    isMorph [ ^false ]

    isNumber [ ^false ]

    isPoint [ ^false ]

    isRectangle [ ^false ]

    isStream [ ^false ]

    isString [ ^false ]

    isSymbol [ ^false ]

    isText [ ^false ]

    isTrait [ ^false ]

    isVariableBinding [ ^false ]
]

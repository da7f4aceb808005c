Error subclass: UndefinedVariable [
    "Code used a name that is not a temporary, an instance variable, a class variable or a global.
     A method may name a global that is defined later, so this is found only when the code runs.
     Resuming a read gives it a value."
    | name receiver isAssignment |

    "Accessing"

    name [ ^name ]

    name: aSymbol [ name := aSymbol ]

    receiver [ ^receiver ]

    receiver: anObject [ receiver := anObject ]

    beAssignment [ isAssignment := true ]

    isAssignment [ ^isAssignment == true ]

    isResumable [ ^true ]

    "Describing"

    messageText [
        (messageText notNil or: [name isNil]) ifTrue: [^super messageText].
        self isAssignment ifTrue: [^'Cannot assign to ' , name , ', which is not declared'].
        ^name asString , ' is not defined'
    ]

    description [
        ^self suggestion
            ifNil: [super description]
            ifNotNil: [:other | super description , '. Did you mean ' , other , '?']
    ]

    suggestion [
        "Answer the variable in scope that was most likely meant, or nil."
        | names |
        name ifNil: [^nil].
        names := receiver class allInstVarNames , receiver class allClassVarNames
            , Smalltalk globals keys.
        ^(SpellingCorrector for: name) nearestOf: (names copyWithout: name)
    ]
]

Object subclass: SystemNavigation [
    "Searches all the code.

     ((SystemNavigation default allImplementorsOf: #yourself) includes: Object >> #yourself) >>> true"

    SystemNavigation class >> default [ ^self new ]

    allClasses [ ^Smalltalk allClasses ]
    allClassesDo: aBlock [ self allClasses do: aBlock ]
    allBehaviors [ ^Smalltalk globals allBehaviors ]
    allBehaviorsDo: aBlock [ self allBehaviors do: aBlock ]
    allMethods [ ^self allBehaviors flatCollect: [:each | each methods] ]
    allMethodsSelect: aBlock [ ^self allMethods select: aBlock ]
    allImplementorsOf: aSymbol [ ^aSymbol implementors ]
    allSendersOf: aSymbol [ ^self allMethodsSelect: [:each | each sendsSelector: aSymbol] ]
]

Object subclass: Pragma [
    "An annotation of a method, such as <route: '/home'>: a selector with literal arguments.

     ((Object >> #error:) pragmaAt: #hidden) printString >>> '<hidden>'"
    | method selector arguments |

    Pragma class >> for: aMethod selector: aSymbol arguments: anArray [
        ^(self selector: aSymbol arguments: anArray) method: aMethod; yourself
    ]

    Pragma class >> selector: aSymbol arguments: anArray [
        ^self new setSelector: aSymbol arguments: anArray
    ]

    "Finding"

    Pragma class >> allNamed: aSymbol [
        "Search both sides of every class."
        ^Smalltalk globals allBehaviors flatCollect: [:each | self allNamed: aSymbol in: each]
    ]

    Pragma class >> allNamed: aSymbol in: aClass [
        ^aClass pragmas select: [:each | each selector = aSymbol]
    ]

    Pragma class >> allNamed: aSymbol in: aClass sortedByArgument: index [
        ^self allNamed: aSymbol in: aClass sortedUsing: (self orderByArgument: index)
    ]

    Pragma class >> allNamed: aSymbol in: aClass sortedUsing: aBlock [
        ^(self allNamed: aSymbol in: aClass) sorted: aBlock
    ]

    Pragma class >> allNamed: aSymbol from: aClass to: anAncestor [
        "Search aClass, anAncestor and the classes between them."
        | found |
        found := OrderedCollection new.
        aClass withAllSuperclassesDo: [:each |
            found addAll: (self allNamed: aSymbol in: each).
            each == anAncestor ifTrue: [^found asArray]].
        ^found asArray
    ]

    Pragma class >> allNamed: aSymbol from: aClass to: anAncestor sortedByArgument: index [
        ^(self allNamed: aSymbol from: aClass to: anAncestor) sorted: (self orderByArgument: index)
    ]

    Pragma class >> allNamed: aSymbol from: aClass to: anAncestor sortedUsing: aBlock [
        ^(self allNamed: aSymbol from: aClass to: anAncestor) sorted: aBlock
    ]

    Pragma class >> orderByArgument: index [
        ^[:a :b | (a argumentAt: index) <= (b argumentAt: index)]
    ]

    "Accessing"

    selector [ ^selector ]

    keyword [ ^selector ]

    key [ ^selector ]

    arguments [ ^arguments ]

    argumentAt: index [ ^arguments at: index ]

    argumentNamed: aSymbol [ ^self argumentNamed: aSymbol ifNone: [KeyNotFound signalFor: aSymbol] ]

    argumentNamed: aSymbol ifNone: aBlock [
        ^arguments at: (selector keywords indexOf: aSymbol asMutator) ifAbsent: aBlock
    ]

    numArgs [ ^arguments size ]

    message [ ^Message selector: selector arguments: arguments ]

    method [ ^method ]

    method: aMethod [ method := aMethod ]

    methodClass [ ^method methodClass ]

    methodSelector [ ^method selector ]

    "Using"

    sendTo: anObject [ ^self message sendTo: anObject ]

    withArgumentsDo: aBlock [ ^aBlock valueWithArguments: arguments ]

    "Comparing"

    = other [
        ^self species == other species and: [
            method = other method
                and: [selector == other selector and: [arguments = other arguments]]]
    ]

    hash [ ^method hash bitXor: selector hash ]

    "Printing"

    printOn: aStream [ aStream nextPut: $<; print: self message; nextPut: $> ]

    "Private"

    setSelector: aSymbol arguments: anArray [
        selector := aSymbol.
        arguments := anArray
    ]
]

VariableScope subclass: SystemDictionary [
    "The globals as a program sees them: its own, over those of the library. Storing under one of
     the library's names hides it from the program, and leaves the library as it was.

     (Smalltalk globals at: #Array) >>> Array"

    Default := nil.

    SystemDictionary class >> default [ ^Default ifNil: [Default := self new] ]

    "Accessing"

    keys [
        <primitive: 'globalNames'>
        ^self primitiveFailed
    ]

    includesKey: name [
        <primitive: 'globalIsDefined'>
        ^false
    ]

    at: name put: value [
        <primitive: 'globalAtPut'>
        ^InvalidArgument
            signal: 'The name of a global must be a Symbol, not ' , name briefDescription
    ]

    "Classes"

    classNamed: name [
        "Answer nil if there is none. A name such as 'Array class' finds a metaclass."
        (name endsWith: ' class')
            ifTrue: [^(self classNamed: (name allButLast: 6)) ifNotNil: [:found | found class]].
        ^self at: name ifPresent: [:found | found isBehavior ifTrue: [found]]
    ]

    classOrTraitNamed: name [ ^self classNamed: name ]

    hasClassNamed: name [ ^(self classNamed: name) notNil ]

    allClassesAndTraits [
        ^Array streamContents: [:classes |
            self keysAndValuesDo: [:name :value |
                ((value class includesBehavior: Class) and: [value name == name])
                    ifTrue: [classes nextPut: value]]]
    ]

    allClasses [ ^self allClassesAndTraits reject: [:each | each isTrait] ]

    allTraits [ ^self allClassesAndTraits select: [:each | each isTrait] ]

    allBehaviors [ ^self allClassesAndTraits flatCollect: [:each | {each. each class}] ]

    allClassesDo: aBlock [ self allClasses do: aBlock ]

    classNames [ ^self allClasses collect: [:each | each name] ]

    removeClassNamed: name [ (self classNamed: name) ifNotNil: [:found | found removeFromSystem] ]

    "Private"

    valueAt: aSymbol [
        <primitive: 'globalAt'>
        ^self primitiveFailed
    ]

    unbind: aSymbol [
        <primitive: 'globalRemove'>
        ^IllegalOperation
            signal: aSymbol asString , ' belongs to the library, and cannot be removed'
    ]
]

ClassDescription extend [
    whichCategoryIncludesSelector: aSymbol [ ^self protocolNameOfSelector: aSymbol ]
    selectorsInCategory: name [ ^self selectorsInProtocol: name ]
    definesSlotNamed: name [ ^self hasInstVarNamed: name ]
    hasSlot: aSlot [ ^self allSlots includes: aSlot ]
    localSlots [ ^self slots ]
    classThatDefinesInstVarNamed: name [ ^self withAllSuperclasses detect: [:each | each hasInstVarNamed: name] ifNone: [nil] ]
    isInstalled [ ^(Smalltalk classNamed: self name) == self ]
    hasClassVarNamed: name [ ^self classVarNames includes: name asSymbol ]
    binding [ ^self isMeta ifTrue: [nil -> self] ifFalse: [(self environment bindingOf: self name) ifNil: [nil -> self]] ]

    bindingOf: name [
        self instanceSide withAllSuperclassesDo: [:each | (each classPool bindingOf: name) ifNotNil: [:binding | ^binding]].
        ^self environment bindingOf: name
    ]

    deprecatedAliases [ ^self propertyAt: #deprecatedAliases ifAbsent: [#()] ]

    deprecatedAliases: names [
        self deprecatedAliases do: [:each | Smalltalk removeKey: each ifAbsent: [nil]].
        (self propertyAt: #deprecatedAliases put: names) do: [:each | Smalltalk at: each put: self]
    ]

    protocols [
        "They are kept only for a class that is asked, and a new definition of a method is sorted in then."
        | all sorted |
        all := self propertyAt: #protocols ifAbsentPut: [OrderedCollection new].
        sorted := self propertyAt: #sortedMethods ifAbsentPut: [Dictionary new].
        sorted keys do: [:each | (self includesSelector: each) ifFalse: [sorted removeKey: each. self take: each outOf: all]].
        self methodsDo: [:each |
            (sorted at: each selector ifAbsent: [nil]) = each ifFalse: [
                sorted at: each selector put: each.
                self put: each selector under: each writtenProtocol among: all]].
        ^all
    ]

    protocolNamed: name [ ^self protocolNamed: name ifAbsent: [NotFound signalFor: name] ]
    protocolNamed: name ifAbsent: aBlock [ ^self protocols detect: [:each | each name = name asString] ifNone: aBlock ]
    protocolOfSelector: aSymbol [ ^self protocols detect: [:each | each includesSelector: aSymbol] ifNone: [nil] ]
    hasProtocol: name [ ^(self protocolNamed: name ifAbsent: [nil]) notNil ]
    extensionProtocols [ ^self protocols select: [:each | each isExtensionProtocol] ]
    uncategorizedSelectors [ ^self selectorsInProtocol: Protocol unclassified ]

    addProtocol: name [ ^name ifNotNil: [self protocolNamed: name among: self protocols] ]
    ensureProtocol: name [ ^self addProtocol: (name ifNil: [Protocol unclassified]) ]
    classify: aSymbol under: name [ self put: aSymbol under: (name ifNil: [Protocol unclassified]) among: self protocols ]
    removeFromProtocols: aSymbol [ self take: aSymbol outOf: self protocols ]
    removeEmptyProtocols [ self dropFrom: self protocols suchThat: [:each | each isEmpty] ]
    removeProtocolIfEmpty: name [ self dropFrom: self protocols suchThat: [:each | each isEmpty and: [each name = name asString]] ]

    removeProtocol: name [
        "Its methods go with it."
        (self selectorsInProtocol: name) do: [:each | self removeSelector: each; removeFromProtocols: each].
        self removeProtocolIfEmpty: name
    ]

    renameProtocol: old as: new [
        (old isNil or: [new isNil or: [old asString = new asString or: [(self hasProtocol: old) not]]]) ifTrue: [^self].
        self addProtocol: new.
        (self selectorsInProtocol: old) do: [:each | self classify: each under: new].
        self removeProtocolIfEmpty: old
    ]

    put: aSymbol under: name among: protocols [
        | target |
        target := self protocolNamed: name among: protocols.
        (target includesSelector: aSymbol) ifFalse: [self take: aSymbol outOf: protocols. target methodSelectors add: aSymbol]
    ]

    take: aSymbol outOf: protocols [
        self dropFrom: protocols suchThat: [:each | (each methodSelectors remove: aSymbol ifAbsent: [nil]) notNil and: [each isEmpty]]
    ]

    protocolNamed: name among: protocols [
        ^protocols
            detect: [:each | each name = name asString]
            ifNone: [ProtocolAdded announce: (protocols add: ((Protocol named: name asString) owningClass: self)) in: self]
    ]

    dropFrom: protocols suchThat: aBlock [ (protocols select: aBlock) do: [:each | ProtocolRemoved announce: (protocols remove: each) in: self] ]
]

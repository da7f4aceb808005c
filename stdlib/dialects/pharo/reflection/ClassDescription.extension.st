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
]

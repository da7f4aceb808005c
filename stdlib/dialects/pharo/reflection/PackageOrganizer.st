Object subclass: PackageOrganizer [
    "The packages that classes name. One exists for as long as a class does so."

    PackageOrganizer class >> default [ ^self new ]

    packageNames [ ^(Smalltalk allClassesAndTraits collect: [:each | each packageName asSymbol]) asSet asArray sort ]
    packages [ ^self packageNames collect: [:each | Package named: each] ]
    hasPackage: nameOrPackage [ ^(self ensurePackage: nameOrPackage) definedClasses notEmpty ]
    ensurePackage: nameOrPackage [ ^nameOrPackage isString ifTrue: [Package named: nameOrPackage] ifFalse: [nameOrPackage] ]
    packageNamed: name [ ^self packageNamed: name ifAbsent: [KeyNotFound signalFor: name] ]
    packageNamed: name ifAbsent: aBlock [ ^(self hasPackage: name) ifTrue: [Package named: name] ifFalse: [aBlock value] ]
    removePackage: nameOrPackage [ (self ensurePackage: nameOrPackage) removeFromSystem ]
]

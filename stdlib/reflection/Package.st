Object subclass: Package [
    "The classes whose definitions name the same package.

     (Package named: 'Absent') definedClasses >>> #()"
    | name |

    Package class >> named: aString [ ^self new setName: aString asSymbol ]

    name [ ^name ]

    definedClasses [ ^Smalltalk allClassesAndTraits select: [:each | self includesClass: each] ]

    classes [ ^self definedClasses ]

    definedClassNames [ ^self definedClasses collect: [:each | each name] ]

    includesClass: aClass [ ^aClass packageName = name ]

    removeFromSystem [ self definedClasses do: [:each | each removeFromSystem] ]

    = other [ ^self class == other class and: [name == other name] ]

    hash [ ^name hash ]

    printOn: aStream [
        super printOn: aStream.
        aStream << '(' << name << ')'
    ]

    "Private"

    setName: aSymbol [ name := aSymbol ]
]

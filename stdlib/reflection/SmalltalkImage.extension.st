SmalltalkImage extend [
    "Globals"

    globals [ ^SystemDictionary default ]

    environment [ ^self globals ]

    at: name [ ^self globals at: name ]

    at: name put: value [ ^self globals at: name put: value ]

    at: name ifAbsent: aBlock [ ^self globals at: name ifAbsent: aBlock ]

    at: name ifAbsentPut: aBlock [ ^self globals at: name ifAbsentPut: aBlock ]

    at: name ifPresent: aBlock [ ^self globals at: name ifPresent: aBlock ]

    at: name ifPresent: presentBlock ifAbsent: absentBlock [
        ^self globals at: name ifPresent: presentBlock ifAbsent: absentBlock
    ]

    includesKey: name [ ^self globals includesKey: name ]

    removeKey: name [ ^self globals removeKey: name ]

    removeKey: name ifAbsent: aBlock [ ^self globals removeKey: name ifAbsent: aBlock ]

    "Classes"

    classNamed: name [ ^self globals classNamed: name ]

    hasClassNamed: name [ ^self globals hasClassNamed: name ]

    removeClassNamed: name [ self globals removeClassNamed: name ]

    allClasses [ ^self globals allClasses ]

    allClassesDo: aBlock [ self globals allClassesDo: aBlock ]

    allClassesAndTraits [ ^self globals allClassesAndTraits ]

    allTraits [ ^self globals allTraits ]

    "Compiling"

    compiler [ ^OpalCompiler new ]

    compilerClass [ ^OpalCompiler ]

    classInstaller [ ^ClassBuilder ]
]

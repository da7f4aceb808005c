SmalltalkImage extend [
    SmalltalkImage class >> current [ ^Smalltalk ]

    session [ ^SessionManager default currentSession ]
    addToStartUpList: aClass [ ]
    addToStartUpList: aClass after: another [ ]
    removeFromStartUpList: aClass [ ]
    addToShutDownList: aClass [ SessionManager default registerUserClassNamed: aClass name ]
    addToShutDownList: aClass after: another [ self addToShutDownList: aClass ]
    removeFromShutDownList: aClass [ SessionManager default unregisterClassNamed: aClass name ]
    addDeferredStartupAction: aBlock [ aBlock value ]

    version [ ^SystemVersion current version ]
    memorySize [ ^self usedBytes ]
    associationAt: name [ ^self globals associationAt: name ]
    bindingOf: name [ ^self globals bindingOf: name ]
    signalLowSpace [ ]

    imagePath [
        "There is no image. The program is the nearest thing to a file of it."
        ^FileLocator vmBinary fullName
    ]

    imageDirectory [ ^FileLocator imageDirectory resolve ]
]

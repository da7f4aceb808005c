Object subclass: DebugMirror [
    "Looks into any object without sending it anything.

     (DebugMirror describe: {3 -> 'four'. nil}) >>> '#(3->''four'' nil)'"

    DebugMirror class >> classOf: anObject [ <primitive: 'debugClassOf'> ^self primitiveFailed ]

    DebugMirror class >> isOfLibrary: anObject [ <primitive: 'debugIsOfLibrary'> ^self primitiveFailed ]

    DebugMirror class >> describe: anObject [ <primitive: 'debugDescribe'> ^self primitiveFailed ]

    DebugMirror class >> fieldsOf: anObject [
        "Answer an Array of the name and the value of each instance variable."
        <primitive: 'debugFieldsOf'>
        ^self primitiveFailed
    ]

    DebugMirror class >> textOfFileOf: aMethod [ <primitive: 'debugTextOfFile'> ^self primitiveFailed ]

    DebugMirror class >> isTerminal: descriptor [ <primitive: 'debugIsTerminal'> ^false ]
]

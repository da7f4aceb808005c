Object extend [
    stonOn: writer [
        "Write the receiver as STON: unless overridden, as a map of its instance variables."
        self class isVariable ifTrue: [
            writer error: self class name , ' is indexable, so it needs a stonOn: of its own'].
        writer writeObject: self
    ]

    fromSton: reader [
        "Fill a new instance from what stonOn: wrote."
        reader parseNamedInstVarsFor: self
    ]

    Object class >> fromSton: reader [ ^self new fromSton: reader; yourself ]
    Object class >> stonName [ "The tag before my instances." ^self name ]
    Object class >> stonAllInstVarNames [ "Those that are written." ^self allInstVarNames ]

    stonShouldWriteNilInstVars [ ^false ]
    stonPostReferenceResolution [ "Sent to each object that was read, once its cycles are closed." ]
    isStonReference [ ^false ]
]

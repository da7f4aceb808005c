Object extend [
    Object class >> readFromString: aString [ ^self readFrom: aString readStream ]

    ~~> next [ ^(ValueLink value: self) nextLink: next asLink; yourself ]
    beReadOnlyLiteral [ self beReadOnlyObject ]
    classInstaller [ ^Smalltalk classInstaller ]
    readSlot: aSlot [ ^aSlot read: self ]
    writeSlot: aSlot value: anObject [ ^aSlot write: anObject to: self ]
]

Object extend [
    Object class >> readFromString: aString [ ^self readFrom: aString readStream ]

    ~~> next [ ^(ValueLink value: self) nextLink: next asLink; yourself ]
    beReadOnlyLiteral [ self beReadOnlyObject ]
    classInstaller [ ^Smalltalk classInstaller ]
    readSlot: aSlot [ ^aSlot read: self ]
    writeSlot: aSlot value: anObject [ ^aSlot write: anObject to: self ]

    packageOrganizer [ ^PackageOrganizer new ]
    becomeForward: anObject copyHash: aBoolean [ self becomeForward: anObject ]

    confirm: question [ ^self answerTo: question ifNone: [IllegalOperation signal: 'Nobody is here to answer: ' , question] ]

    answerTo: question ifNone: aBlock [ ^(ProvideAnswerNotification signal: question) ifNil: [aBlock value] ]
]

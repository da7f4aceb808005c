Object subclass: UndefinedObject [
    "The class of nil, the value of every variable that has not been assigned.

     (nil ifNil: [3]) >>> 3"

    "Testing"

    isNil [ ^true ]

    notNil [ ^false ]

    isNotNil [ ^false ]

    isEmptyOrNil [ ^true ]

    isLiteral [ ^true ]

    ifNil: nilBlock [ ^nilBlock value ]

    ifNotNil: aBlock [ ^nil ]

    ifNil: nilBlock ifNotNil: aBlock [ ^nilBlock value ]

    ifNotNil: aBlock ifNil: nilBlock [ ^nilBlock value ]

    haltIfNil [
        <hidden>
        Halt now
    ]

    "Printing"

    printOn: aStream [ aStream nextPutAll: 'nil' ]

    storeOn: aStream [ self printOn: aStream ]

    "Dependents"

    addDependent: anObject [ ^self error: 'nil cannot have dependents' ]
]

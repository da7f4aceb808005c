Object subclass: Slot [
    "A mirror on one instance variable.

     ((Association slotNamed: #key) read: 1 -> 2) >>> 1"
    | name index |

    Slot class >> named: aSymbol index: anInteger [ ^self new setName: aSymbol index: anInteger ]

    name [ ^name ]

    index [ ^index ]

    read: anObject [ ^anObject instVarAt: index ]

    write: value to: anObject [ ^anObject instVarAt: index put: value ]

    = other [ ^self class == other class and: [name == other name and: [index = other index]] ]

    hash [ ^name hash ]

    printOn: aStream [ aStream print: name ]

    "Private"

    setName: aSymbol index: anInteger [
        name := aSymbol.
        index := anInteger
    ]
]

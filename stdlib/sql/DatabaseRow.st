Object subclass: DatabaseRow [
    "One row of a result. A column goes by its name, as a String or a Symbol, or by its number from 1."
    | columns values |

    at: nameOrNumber [
        ^self at: nameOrNumber ifAbsent: [
            KeyNotFound new key: nameOrNumber;
                signal: 'This row has no column ' , nameOrNumber printString , '. It has ' , (', ' join: self keys)]
    ]

    at: nameOrNumber ifAbsent: aBlock [
        ^values
            at: (nameOrNumber isString ifTrue: [columns indexOf: nameOrNumber] ifFalse: [nameOrNumber])
            ifAbsent: aBlock
    ]

    includesKey: name [ ^(columns indexOf: name) > 0 ]
    keys [ ^columns names copy ]
    values [ ^values copy ]
    size [ ^values size ]
    first [ ^values first ]

    keysAndValuesDo: aBlock [ columns names with: values do: aBlock ]

    asArray [ ^self values ]

    asDictionary [
        | all |
        all := OrderedDictionary new.
        columns names do: [:name | all at: name put: (self at: name)].
        ^all
    ]

    asJsonValue [ ^self asDictionary ]

    = anObject [ ^anObject class == self class and: [self keys = anObject keys and: [values = anObject values]] ]
    hash [ ^values hash ]

    printOn: aStream [
        aStream nextPutAll: 'a DatabaseRow('.
        (1 to: values size)
            do: [:index | aStream nextPutAll: (columns names at: index); nextPutAll: ': '; print: (values at: index)]
            separatedBy: [aStream space].
        aStream nextPut: $)
    ]

    "Private"

    setColumns: aDatabaseColumns values: anArray [
        columns := aDatabaseColumns.
        values := anArray
    ]
]

Object subclass: DatabaseColumns [
    "The names and types that the rows of a result share."
    | names types |

    DatabaseColumns class >> from: namesAndTypes [ ^self basicNew setPairs: namesAndTypes ]

    names [ ^names ]
    size [ ^names size ]

    rowIn: data at: start [
        | values |
        values := data copyFrom: start to: start + names size - 1.
        1 to: types size do: [:index |
            (types at: index) = 0 ifFalse: [
                values at: index put: (SqlTypes objectFor: (values at: index) type: (types at: index))]].
        ^DatabaseRow basicNew setColumns: self values: values
    ]

    indexOf: name [
        "Answer 0 if there is none. PostgreSQL puts names in lower case, so case is ignored if need be."
        | index |
        index := self onlyIndexOf: name where: [:each | each = name asString].
        ^index > 0 ifTrue: [index] ifFalse: [self onlyIndexOf: name where: [:each | each sameAs: name]]
    ]

    "Private"

    setPairs: pairs [
        names := (1 to: pairs size by: 2) collect: [:index | (pairs at: index) beReadOnlyObject; yourself].
        types := (2 to: pairs size by: 2) collect: [:index | pairs at: index]
    ]

    onlyIndexOf: name where: aBlock [
        | index |
        index := names findFirst: aBlock.
        (index = 0 or: [(names findLast: aBlock) = index]) ifTrue: [^index].
        ^DatabaseError signal: 'Two columns are named ' , name , '. Rename one with AS, or use its number'
    ]
]

Object subclass: Database [
    "SQLite or PostgreSQL, through one protocol. Any number of processes may share one: each statement
     borrows a connection, and a transaction keeps one for its process alone. Values go in as
     parameters, for the ? in a statement, and never as part of its text.

     ((Database open: ':memory:') closeAfter: [:db | db value: 'select ? + 1' with: {6}]) >>> 7"
    | place readers writers |

    Database class >> open: pathOrUrl [
        "It takes a postgresql:// URL, or else the path of an SQLite file, which it makes if need be."
        ^self open: pathOrUrl connections: 8
    ]

    Database class >> open: pathOrUrl connections: count [
        (count isInteger and: [count between: 1 and: 256]) ifFalse: [
            ^InvalidArgument signal: 'A database has 1 to 256 connections, not ' , count briefDescription].
        ^self basicNew setPlace: (DatabasePlace from: pathOrUrl) connections: count
    ]

    isSqlite [ ^place isPostgres not ]
    isPostgres [ ^place isPostgres ]

    "Changing"

    execute: sql [
        "With no parameters, the text may be several statements."
        ^self execute: sql with: #()
    ]

    execute: sql with: parameters [
        "Answer how many rows were changed. Outside a transaction, they are on the disk by then."
        ^self run: sql with: parameters in: writers do: [:row | ]
    ]

    transaction: aBlock [
        "Answer the block's value. Any way out but its end rolls back. One inside another is a savepoint."
        <hidden>
        ^writers withConnectionDo: [:connection | connection transaction: aBlock]
    ]

    isInTransaction [ ^(writers held ifNil: [^false]) isInTransaction ]

    "Asking"

    query: sql [ ^self query: sql with: #() ]

    query: sql with: parameters [
        "Answer an Array of DatabaseRows."
        ^Array streamContents: [:rows | self query: sql with: parameters do: [:each | rows nextPut: each]]
    ]

    query: sql do: aBlock [ self query: sql with: #() do: aBlock ]

    query: sql with: parameters do: aBlock [
        "The rows come as the block takes them, so a result need not fit in memory."
        self run: sql with: parameters in: (writers held ifNil: [readers] ifNotNil: [writers]) do: aBlock
    ]

    row: sql with: parameters [
        "Answer the first row, or nil."
        | first |
        self query: sql with: parameters do: [:each | first ifNil: [first := each]].
        ^first
    ]

    value: sql [ ^self value: sql with: #() ]

    value: sql with: parameters [
        "Answer the first column of the first row, or nil."
        ^(self row: sql with: parameters) ifNotNil: [:row | row at: 1]
    ]

    "Closing"

    close [
        "A connection that is in use is closed when its process is done with it."
        readers close.
        writers close
    ]

    closeAfter: aBlock [ ^[aBlock cull: self] ensure: [self close] ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: place description; nextPut: $)
    ]

    "Private"

    setPlace: aPlace connections: count [
        "SQLite has one writer at a time. With a connection of their own, those that wait starve no reader."
        place := aPlace.
        readers := DatabasePool for: place size: (place isInMemory ifTrue: [1] ifFalse: [count]).
        writers := (place isPostgres or: [place isInMemory]) ifTrue: [readers] ifFalse: [DatabasePool for: place size: 1].
        writers withConnectionDo: [:connection | ]
    ]

    run: sql with: parameters in: aPool do: aBlock [
        <hidden>
        | values call changes |
        sql isString ifFalse: [^InvalidArgument signal: 'A statement is a String, not ' , sql briefDescription].
        values := SqlTypes parametersFrom: parameters.
        call := place callFor: sql.
        call during: [
            aPool for: call withConnectionDo: [:connection | | cursor |
                cursor := connection run: sql with: values for: call do: aBlock.
                changes := cursor changes.
                changes max: cursor rowCount]].
        ^changes
    ]
]

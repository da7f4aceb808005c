Object subclass: DatabaseCursor [
    "The rows of one result that have come and have yet to be taken. `changes` is nil until all have come."
    | connection call rows changes rowCount |

    DatabaseCursor class >> on: aConnection for: aCall [ ^self basicNew setConnection: aConnection call: aCall ]

    changes [ ^changes ]
    rowCount [ ^rowCount ]

    do: aBlock [
        <hidden>
        [[rows isEmpty] whileFalse: [aBlock value: rows removeFirst]. changes isNil]
            whileTrue: [connection fetchFor: call]
    ]

    takeAll [ [changes isNil] whileTrue: [connection fetchFor: call] ]

    add: data columns: columns changes: countOrNil [
        data isEmpty ifFalse: [
            1 to: data size by: columns size do: [:start | rows addLast: (columns rowIn: data at: start)].
            rowCount := rowCount + (data size // columns size)].
        changes := countOrNil
    ]

    "Private"

    setConnection: aConnection call: aCall [
        connection := aConnection.
        call := aCall.
        rows := OrderedCollection new.
        rowCount := 0
    ]
]

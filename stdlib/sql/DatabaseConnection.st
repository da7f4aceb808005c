Object subclass: DatabaseConnection [
    "One connection, which one process has at a time. `depth` counts its transactions, `cursor` is a
     result that has more rows to come, and `isSettled` is false if it may be in a statement or in
     a transaction."
    | place handle columns cursor depth isSettled |

    DatabaseConnection class >> to: aPlace [ ^self basicNew setPlace: aPlace ]

    ensureOpen [
        "Whoever had it last may have been stopped while it rolled back."
        handle ifNil: [handle := self primOpen: place text isPostgres: place isPostgres].
        self rollBackIfNeeded
    ]

    isInTransaction [ ^depth > 0 ]

    run: sql with: values for: aCall do: aBlock [
        "A connection has one result at a time, so one that the process is still reading is taken in first."
        <hidden>
        | mine |
        cursor ifNotNil: [cursor takeAll].
        mine := DatabaseCursor on: self for: aCall.
        [cursor := mine.
         isSettled := false.
         self for: aCall take: [self primStart: handle sql: sql with: values inTransaction: depth > 0].
         (depth = 0 and: [cursor isNil and: [isSettled not]]) ifTrue: [
            self rollBackIfNeeded.
            DatabaseError signal: 'A statement may not leave a transaction open, since others share its connection. Use transaction:'].
         mine do: aBlock]
            ifCurtailed: [self abandon: mine].
        ^mine
    ]

    transaction: aBlock [
        <hidden>
        | before name result |
        before := depth.
        name := 'savepoint spyglass_' , before printString.
        [self control: (before > 0 ifTrue: [name] ifFalse: [place isPostgres ifTrue: ['begin'] ifFalse: ['begin immediate']]).
         depth := before + 1.
         result := aBlock value.
         self control: (before > 0 ifTrue: ['release ' , name] ifFalse: [self commitStatement]).
         depth := before]
            ifCurtailed: [self undo: name backTo: before].
        ^result
    ]

    rollBackIfNeeded [
        isSettled ifTrue: [^self].
        cursor := nil.
        depth := 0.
        self primSettle: handle rollingBack: true closing: false.
        isSettled := true
    ]

    close [ handle ifNotNil: [self primSettle: handle rollingBack: true closing: true] ]

    "For a cursor"

    fetchFor: aCall [ self for: aCall take: [self primMore: handle] ]

    "Private"

    setPlace: aPlace [
        place := aPlace.
        depth := 0.
        isSettled := true
    ]

    for: aCall take: aBlock [
        "See answerFor() in the VM. The handler of a failure may use the connection, so that is freed first."
        <hidden>
        | batch |
        batch := [aCall waiting: aBlock] on: DatabaseError do: [:error | self abandon: cursor. error pass].
        (batch at: 4) ifNotNil: [:namesAndTypes | columns := DatabaseColumns from: namesAndTypes].
        cursor add: (batch at: 1) columns: columns changes: (batch at: 2).
        (batch at: 2) ifNil: [^self].
        cursor := nil.
        isSettled := (batch at: 3) not
    ]

    abandon: aCursor [
        cursor == aCursor ifFalse: [^self].
        cursor := nil.
        depth = 0 ifTrue: [^self rollBackIfNeeded].
        self primSettle: handle rollingBack: false closing: false
    ]

    commitStatement [
        "After a statement has failed, PostgreSQL would take a commit for a rollback, and say nothing."
        ^place isPostgres ifTrue: ['select; commit'] ifFalse: ['commit']
    ]

    control: sql [
        | call |
        cursor ifNotNil: [cursor takeAll].
        call := place callFor: sql.
        call during: [ | mine |
            mine := cursor := DatabaseCursor on: self for: call.
            isSettled := false.
            [self for: call take: [self primStart: handle sql: sql with: #() inTransaction: depth > 0]]
                ifCurtailed: [self abandon: mine].
            0]
    ]

    undo: savepoint backTo: before [
        "If even that fails, the whole transaction goes, and its next statement says so."
        before = 0 ifTrue: [^self rollBackIfNeeded].
        depth > before ifFalse: [^self].
        depth := before.
        [self control: 'rollback to ' , savepoint , '; release ' , savepoint]
            on: DatabaseError
            do: [:error | self primSettle: handle rollingBack: true closing: false]
    ]

    primOpen: text isPostgres: aBoolean [
        <primitive: 'sqlOpen'>
        ^InvalidArgument signal: 'The place of a database cannot hold a NUL character'
    ]

    primStart: aHandle sql: sql with: values inTransaction: aBoolean [
        <primitive: 'sqlStart'>
        ^InvalidArgument signal: 'A statement cannot hold a NUL character'
    ]

    primMore: aHandle [ <primitive: 'sqlMore'> ^self primitiveFailed ]

    primSettle: aHandle rollingBack: rollsBack closing: closes [ <primitive: 'sqlSettle'> ^self primitiveFailed ]
]

Object subclass: DatabasePlace [
    "Where a Database is. A URL may have a password, so only `description` is ever shown."
    | text isPostgres |

    DatabasePlace class >> from: pathOrUrl [ ^self basicNew parse: pathOrUrl ]

    text [ ^text ]
    isPostgres [ ^isPostgres ]
    isInMemory [ ^text = ':memory:' ]
    description [ ^isPostgres ifTrue: ['PostgreSQL'] ifFalse: [text] ]

    callFor: sql [
        "In a request's trace, a statement is a select or else a change."
        | isSelect |
        isSelect := sql size > 1 and: [(sql at: 1) asLowercase == $s and: [(sql at: 2) asLowercase == $e]].
        ^OutsideCall
            query: sql
            of: (isPostgres ifTrue: ['postgresql'] ifFalse: ['sqlite'])
            operation: (isSelect ifTrue: ['select'] ifFalse: ['change'])
    ]

    "Private"

    parse: pathOrUrl [
        | given scheme |
        isPostgres := false.
        (pathOrUrl isKindOf: AbstractFileReference) ifTrue: [text := pathOrUrl fullName. ^self].
        given := (pathOrUrl isKindOf: ZnUrl) ifTrue: [pathOrUrl asString] ifFalse: [pathOrUrl].
        (given isString and: [given notEmpty]) ifFalse: [
            ^InvalidArgument signal: 'A database is a path or a URL, not ' , given briefDescription].
        (given prefixMatchesRegex: '[A-Za-z][-+.\w]*\://') ifFalse: [
            text := given = ':memory:' ifTrue: [given] ifFalse: [given asFileReference fullName].
            ^self].
        scheme := (given copyUpTo: $:) asLowercase.
        (#('postgresql' 'postgres') includes: scheme) ifFalse: [
            ^InvalidArgument signal: 'A database is a path or a postgresql:// URL, not a ' , scheme , ':// one'].
        isPostgres := true.
        text := scheme , (given allButFirst: scheme size)
    ]
]

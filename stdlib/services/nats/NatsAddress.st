Object subclass: NatsAddress [
    "Where a broker is: nats://USER:PASSWORD@HOST:PORT, or tls:// for TLS. Several of one cluster go in
     an Array. After a question mark come ca, cert, key and creds, which are files, and replicas.
     It prints without the password.

     (NatsAddress from: 'nats://ann:secret@example.org:4222') printString >>> 'nats://example.org:4222'"
    | urls options |

    NatsAddress class >> isOne: oneOrMore [
        ^(self listIn: oneOrMore) anySatisfy: [:each |
            each isString and: [#('nats://' 'tls://') anySatisfy: [:scheme | each asLowercase beginsWith: scheme]]]
    ]

    NatsAddress class >> from: oneOrMore [
        <hidden>
        ^self basicNew setUrls: (self listIn: oneOrMore)
    ]

    NatsAddress class >> listIn: oneOrMore [
        ^(oneOrMore isString or: [oneOrMore isCollection not]) ifTrue: [{oneOrMore}] ifFalse: [oneOrMore asArray]
    ]

    urls [ ^urls ]

    files [ ^#('ca' 'cert' 'key' 'creds') collect: [:each | options at: each ifAbsent: ['']] ]

    replicas [ ^(options at: 'replicas' ifAbsent: ['1']) asInteger ]

    key [ ^urls , self files ]

    printOn: aStream [
        aStream nextPutAll: (', ' join: (urls collect: [:each |
            (each includes: $@) ifTrue: [(each copyUpTo: $:) , '://' , (each copyAfterLast: $@)] ifFalse: [each]]))
    ]

    "Private"

    setUrls: anArray [
        <hidden>
        options := Dictionary new.
        (anArray notEmpty and: [anArray allSatisfy: [:each | (self class isOne: each) and: [each isString]]])
            ifFalse: [^InvalidArgument signal: 'A broker''s URL starts with nats:// or tls://'].
        urls := anArray collect: [:each |
            ((each copyAfter: $?) substrings: '&') do: [:pair | self set: (pair copyUpTo: $=) to: (pair copyAfter: $=) urlDecoded].
            (each copyUpTo: $:) asLowercase , ':' , (((each copyUpTo: $?) copyAfter: $:) trimRight: [:last | last == $/])]
    ]

    set: name to: value [
        <hidden>
        name = 'replicas' ifTrue: [
            (#('1' '2' '3' '4' '5') includes: value) ifFalse: [InvalidArgument signal: 'A stream has 1 to 5 replicas'].
            ^options at: name put: value].
        (#('ca' 'cert' 'key' 'creds') includes: name) ifFalse: [
            InvalidArgument signal: 'A broker''s URL takes ca, cert, key, creds and replicas, not ' , name printString].
        value asFileReference isFile ifFalse: [InvalidArgument signal: 'The broker''s ' , name , ' is no file: ' , value].
        options at: name put: value asFileReference fullName
    ]
]

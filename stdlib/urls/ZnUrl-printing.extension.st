ZnUrl extend [
    "Printing"

    printOn: aStream [
        scheme ifNotNil: [aStream << scheme << ':'].
        self printsServer ifTrue: [aStream << '//'].
        self printServerOn: aStream.
        scheme == #mailto ifFalse: [aStream << self pathText].
        self printQueryAndFragmentOn: aStream
    ]

    asString [ "However long, where printString has a limit." ^self fullPrintString ]

    pathPrintString [
        ^'/' , (self join: (segments collect: [:each |
            each == #/ ifTrue: [each] ifFalse: [self spell: each keeping: '&+=:@']]))
    ]

    pathQueryFragmentPrintString [
        ^String streamContents: [:out | self printQueryAndFragmentOn: out << self pathPrintString]
    ]

    "Private"

    printsServer [
        scheme == #mailto ifTrue: [^false].
        (scheme == #file and: [lead = '/']) ifTrue: [^true].
        ^(self hasScheme and: [lead isNil]) or: [{host. port. username. password} anySatisfy: #notNil]
    ]

    printServerOn: aStream [
        self hasUsername | self hasPassword ifTrue: [
            aStream << (self spell: (username ifNil: ['']) keeping: '&+=').
            password ifNotNil: [aStream << ':' << (self spell: password keeping: '&+=')].
            aStream << '@'].
        host ifNotNil: [
            aStream << (ZnUrlParser new
                encode: host
                keeping: ((host matchesRegex: '\[[^]]*\]') ifTrue: ['[:]'] ifFalse: ['']))].
        port ifNotNil: [aStream << ':'; print: port]
    ]

    pathText [
        "A dot goes before a path whose start would be read as a server or a scheme."
        | path |
        path := self pathPrintString.
        self printsServer ifTrue: [^path].
        lead ifNil: [^(path beginsWith: '//') ifTrue: ['/.' , path] ifFalse: [path]].
        (lead isEmpty and: [scheme isNil and: [path prefixMatchesRegex: '/(/|[^/]*:)']])
            ifTrue: [^'.' , path].
        ^lead , path allButFirst
    ]

    printQueryAndFragmentOn: aStream [
        query printOn: aStream.
        fragment ifNotNil: [aStream << '#' << (self spell: fragment keeping: '&+=:@/?')]
    ]

    spell: part keeping: marks [
        ^spellings at: part ifAbsent: [ZnUrlParser new encode: part keeping: marks]
    ]
]

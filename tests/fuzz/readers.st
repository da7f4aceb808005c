JsonReader subclass: FuzzedJsonReader [
    "Does without the primitive."
    nextPlain [ ^nil ]
]

HttpServer subclass: FuzzedServer [
    "Reads all that a request has. `failure` is any error that is no refusal."
    | failure |
    Running := nil.

    FuzzedServer class >> running [ ^Running ifNil: [Running := self new start] ]

    start [
        Log level: #error.
        self serve: '/static' from: thisContext method fileName asFileReference parent.
        self webSocket: '/chat' do: [:socket | self noting: [socket do: [:each | socket send: each]]].
        self get: '/json' do: [:request | {request json}].
        self get: '/page/:name' do: [:request | | fields |
            fields := request form collect: [:each | each isString ifTrue: [each] ifFalse: [{each filename. each contentType. each body}]].
            (HttpResponse status: 200 json: {request param: #name. request query. request cookies. request isFromOwnSite. fields})
                cookie: #seen put: ((request cookie: #seen) ifNil: ['']); yourself].
        self listenOn: 0
    ]

    respondTo: aRequest [ ^self noting: [super respondTo: aRequest] ]
    noting: aBlock [ ^aBlock on: Error do: [:error | failure := error freeze. error pass] ]
    check [ failure ifNotNil: [Error signal: failure printString , ' in ' , failure signalerContext printString] ]
]

Object subclass: FuzzedReaders [
    "What guest_readers.cpp calls. A reader may refuse its input with an error of its own. Any other
     error is a finding, and so is a difference between two ways to read the same."

    serve: bytes [
        (Socket connectTo: '127.0.0.1' port: FuzzedServer running port) closeAfter: [:socket |
            [socket resetsOnClose: true; send: bytes; closeWrite; receiveAll] on: NetworkError do: [nil]].
        FuzzedServer running check
    ]

    readFormat: bytes [
        "The first line names the format."
        | name rest |
        name := (bytes copyUpTo: 10) asString.
        rest := bytes copyAfter: 10.
        name = 'gzip' ifTrue: [^self gzip: rest].
        (#('json' 'csv' 'base64' 'utf8' 'moment' 'pattern' 'regex' 'flags' 'number' 'lock' 'broker') includes: name) ifTrue: [
            self perform: (name , ':') asSymbol with: ([rest utf8Decoded] on: ZnCharacterEncodingError do: [rest asString])]
    ]

    "Each format"

    json: text [
        self
            assert: (self outcomeOf: [{Json parse: text}] refusal: JsonError)
            equals: (self outcomeOf: [{FuzzedJsonReader new read: text}] refusal: JsonError).
        self outcomeOf: [Json parseExactly: text] refusal: JsonError
    ]

    csv: text [ self outcomeOf: [Csv print: (Csv parse: text). Csv records: text] refusal: CsvError ]

    gzip: bytes [
        self outcomeOf: [bytes gunzippedUpTo: 100000] refusal: CompressionError.
        self outcomeOf: [(GzipReadStream on: bytes readStream) next: 100000] refusal: CompressionError.
        self assert: bytes gzipped gunzipped equals: bytes
    ]

    base64: text [ self compareOn: text refusal: ZnCharacterEncodingError by: [:each | each base64Decoded] ]
    utf8: text [ self assert: (text utf8Encoded base64Encoded base64Decoded utf8Decoded urlEncoded urlDecoded) equals: text ]
    moment: text [ self compareOn: text refusal: DateError , TimeError by: [:each | each asDateAndTime printString] ]
    number: text [
        "A long exponent is slow, and says nothing new."
        (text matchesRegex: '.*[a-zA-Z]-?\d{5}.*') ifTrue: [^self].
        [text asNumber] on: Error do: [:error |
            (#(#MessageNotUnderstood #SubscriptOutOfBounds #PrimitiveFailed) includes: error class name) ifTrue: [error pass]]
    ]

    pattern: text [
        self
            outcomeOf: [(DateAndTime fromString: (text copyAfter: Character lf) format: (text copyUpTo: Character lf)) printString]
            refusal: DateError , TimeError , InvalidArgument
    ]

    regex: text [
        "Large patterns are slow to compile, and say nothing new."
        | source regex |
        source := text copyUpTo: Character lf.
        (source size > 60 or: [source matchesRegex: '.*\{.*(\d\d|\{.*\{).*']) ifTrue: [^self].
        regex := [source asRegex] on: RegexError do: [^self].
        50 timesRepeat: [regex matches: ''].
        self compareOn: (text copyAfter: Character lf) refusal: RegexMatchingError by: [:each |
            {regex allMatches: each. regex matchWhole: each}]
    ]

    flags: text [
        self outcomeOf: [
            CommandLine new
                flag: #dryRun short: $n help: ''; option: #times short: $t default: 1 help: ''; option: #rate default: 0.5 help: '';
                option: #tag default: #() help: ''; option: #on default: true help: ''; option: #mode among: #('a' 'b') help: '';
                argument: #who help: ''; arguments: #rest help: '';
                parse: (text lines reject: [:each | (each beginsWith: '--help') or: [each beginsWith: '-h']])] refusal: UsageError
    ]

    lock: text [
        | folder |
        folder := FileSystem memory root.
        folder / 'spyglass.lock' contents: text.
        self outcomeOf: [(ProjectLock in: folder) save] refusal: ProjectError
    ]

    broker: text [
        self outcomeOf: [(NatsAddress from: text lines) printString; replicas] refusal: InvalidArgument , ZnCharacterEncodingError
    ]

    "Private"

    outcomeOf: aBlock refusal: errors [ ^aBlock on: errors do: [:error | error messageText] ]

    compareOn: text refusal: errors by: aBlock [
        "The short cuts are only for a ByteString."
        self
            assert: (self outcomeOf: [aBlock value: text] refusal: errors)
            equals: (self outcomeOf: [aBlock value: ((WideString new: text size) replaceFrom: 1 to: text size with: text)] refusal: errors)
    ]

    assert: one equals: other [ one = other ifFalse: [Error signal: one printString , ' is not ' , other printString] ]
]

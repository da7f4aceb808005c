Object subclass: ZnUrl [
    "A URL, held as decoded parts. The path is a list of segments, in which the Symbol #/ stands
     for an empty one, as after a final slash. A query key that occurs twice has an Array of values.

     ('example.org' asUrl / 'b c' ? (#q -> 1)) asString >>> 'http://example.org/b%20c?q=1'
     ('http://example.org/a/b' asUrl + '../c') path >>> 'c'"
    | scheme host port segments query fragment username password |

    ZnUrl class >> fromString: aString [ ^self fromString: aString defaultScheme: nil ]

    ZnUrl class >> fromString: aString defaultScheme: aSymbol [
        | url |
        url := self new.
        url addEncodedPath: (ZnUrlParser new parse: aString defaultScheme: aSymbol into: url).
        ^url
    ]

    initialize [
        segments := OrderedCollection new.
        query := OrderedDictionary new
    ]

    postCopy [
        segments := segments copy.
        query := query copy
    ]

    "Parts"

    scheme [ ^scheme ]
    host [ ^host ]
    port [ ^port ]
    username [ ^username ]
    password [ ^password ]
    fragment [ ^fragment ]

    scheme: aString [ scheme := aString ifNotNil: [aString asLowercase asSymbol] ]
    host: aString [ host := aString ifNotNil: [aString asLowercase] ]
    port: anInteger [ port := anInteger ]
    username: aString [ username := aString ]
    password: aString [ password := aString ]
    fragment: aString [ fragment := aString ]

    schemeOrDefault [ ^scheme ifNil: [#http] ]
    portIfAbsent: aBlock [ ^port ifNil: [aBlock value] ]
    portOrDefault [ ^port ifNil: [self defaultPort] ]
    authority [ ^(host ifNil: ['']) , (port ifNil: [''] ifNotNil: [':' , port printString]) ]
    mailToAddress [ ^username , '@' , host ]

    "Testing"

    hasScheme [ ^scheme notNil ]
    hasHost [ ^host notNil ]
    hasPort [ ^port notNil ]
    hasUsername [ ^username notNil ]
    hasPassword [ ^password notNil ]
    hasFragment [ ^fragment notNil ]
    hasPath [ ^segments notEmpty ]
    hasQuery [ ^query notEmpty ]

    isAbsolute [ ^self hasScheme and: [self hasHost] ]
    isRelative [ ^self isAbsolute not ]
    isFile [ ^scheme == #file ]
    isHttp [ ^scheme == #http ]
    isHttps [ ^scheme == #https ]
    isLocalHost [ ^#('localhost' '127.0.0.1' '[::1]') includes: host ]
    isEmpty [ ^segments isEmpty ]
    isSlash [ ^self path isEmpty ]
    isDirectoryPath [ ^segments isEmpty or: [segments last == #/] ]
    isFilePath [ ^self isDirectoryPath not ]

    "The path"

    segments [ ^segments ]
    pathSegments [ ^segments ]
    firstPathSegment [ ^segments at: 1 ifAbsent: [nil] ]
    lastPathSegment [ ^segments at: segments size ifAbsent: [nil] ]
    path [ ^self join: segments ]
    file [ ^self isFilePath ifTrue: [segments last] ifFalse: [''] ]
    directory [ ^segments isEmpty ifTrue: [''] ifFalse: [self join: segments allButLast] ]

    addPathSegment: aString [
        "Dots mean what they do in a file's path, and '' ends the path with a slash."
        self dropFinalSlash.
        self append: aString
    ]

    addPathSegments: strings [ strings do: [:each | self addPathSegment: each] ]
    closePath [ self isFilePath ifTrue: [segments addLast: #/] ]
    clearPath [ segments removeAll ]
    removeFirstPathSegment [ segments ifNotEmpty: [segments removeFirst] ]
    removeLastPathSegment [ segments ifNotEmpty: [segments removeLast] ]

    "The query"

    query [ ^query ]
    queryKeys [ ^query keys ]
    queryAt: key [ ^query at: key ]
    queryAt: key ifAbsent: aBlock [ ^query at: key ifAbsent: aBlock ]
    queryAt: key ifPresent: aBlock [ ^query at: key ifPresent: aBlock ]
    queryAt: key put: value [ ^query at: key asString put: (value ifNotNil: [value asString]) ]
    queryAddAll: aDictionary [ aDictionary keysAndValuesDo: [:k :v | self queryAt: k add: v] ]
    queryRemoveKey: key [ query removeKey: key ifAbsent: [nil] ]
    queryRemoveAll [ query removeAll ]

    queryAt: key add: value [
        (query includesKey: key) ifFalse: [^self queryAt: key put: value].
        query at: key put: ((self valuesAt: key) copyWith: (value ifNotNil: [value asString]))
    ]

    queryDo: aBlock [
        query keysDo: [:key | (self valuesAt: key) do: [:value | aBlock value: key value: value]]
    ]

    "Making others"

    / more [
        "more is a path as a String, a collection of segments, or a ZnUrl."
        more isString ifTrue: [^self / (more substrings: '/')].
        more isCollection ifFalse: [^self / more segments].
        ^self copy addPathSegments: more
    ]

    ? anAssociation [ ^self copy queryAt: anAssociation key add: anAssociation value; yourself ]
    & anAssociation [ ^self ? anAssociation ]
    + reference [ ^self withRelativeReference: reference ]

    withRelativeReference: reference [
        "Answer where a link leads from a page at my address (RFC 3986, section 5.2)."
        | target path |
        target := self class new.
        path := ZnUrlParser new parse: reference asString defaultScheme: nil into: target.
        target hasScheme | target hasHost ifFalse: [
            (path beginsWith: '/') ifFalse: [target segments addAll: segments].
            path isEmpty & target hasQuery not ifTrue: [target query addAll: query].
            path ifNotEmpty: [target removeLastPathSegment]].
        ^(target addEncodedPath: path) inContextOf: self
    ]

    inContextOf: base [
        "Answer a copy that takes from base the scheme and the server that I lack."
        | url |
        url := self copy.
        self hasScheme ifTrue: [^url].
        url scheme: base scheme.
        self hasHost ifTrue: [^url].
        ^url host: base host; port: base port; username: base username; password: base password
    ]

    "Converting"

    asUrl [ ^self ]
    asZnUrl [ ^self ]
    asRelativeUrl [ ^self copy scheme: nil; host: nil; port: nil; username: nil; password: nil ]
    asFileUrl [ ^self asRelativeUrl scheme: #file ]
    asZnUrlWithDefaults [ ^self copy scheme: self schemeOrDefault; port: self portOrDefault ]

    asFileReference [
        self isFile ifFalse: [self error: self printString , ' is not a file URL'].
        ^('/' , self path) asFileReference
    ]

    "Comparing"

    = other [ ^self class == other class and: [self essence = other essence] ]
    hash [ ^self essence hash ]

    "Printing"

    printOn: aStream [
        scheme ifNotNil: [aStream << scheme << ':'].
        (scheme ~~ #mailto and: [self hasScheme or: [self hasHost]]) ifTrue: [aStream << '//'].
        username ifNotNil: [
            aStream << (self encode: username keeping: '&+=').
            password ifNotNil: [aStream << ':' << (self encode: password keeping: '&+=')].
            aStream << '@'].
        aStream << (self encode: self authority keeping: ':[]').
        scheme == #mailto ifFalse: [aStream << self pathPrintString].
        self printQueryAndFragmentOn: aStream
    ]

    pathPrintString [
        ^'/' , (self join: (segments collect: [:each |
            each == #/ ifTrue: [each] ifFalse: [self encode: each keeping: '&+=:@']]))
    ]

    pathQueryFragmentPrintString [
        ^String streamContents: [:out | self printQueryAndFragmentOn: out << self pathPrintString]
    ]

    "Private"

    defaultPort [
        ^{#http -> 80. #ws -> 80. #https -> 443. #wss -> 443} asDictionary
            at: self schemeOrDefault ifAbsent: [nil]
    ]

    essence [
        ^{self schemeOrDefault. host. self portOrDefault. self pathPrintString.
          query asDictionary. fragment. username. password}
    ]

    addEncodedPath: text [
        | parts |
        parts := (text withoutPrefix: '/') ifEmpty: [^self] ifNotEmpty: [:it | it splitOn: $/].
        parts do: [:each | self append: (ZnUrlParser new decode: each)].
        (#('.' '..') includes: parts last) ifTrue: [segments addLast: #/].
        (segments size = 1 and: [self isDirectoryPath]) ifTrue: [self clearPath]
    ]

    append: aString [
        aString = '..' ifTrue: [^self removeLastPathSegment].
        aString = '.' ifFalse: [segments addLast: (aString ifEmpty: [#/])]
    ]

    dropFinalSlash [ self isDirectoryPath ifTrue: [self removeLastPathSegment] ]
    join: some [ ^'/' join: (some collect: [:each | each == #/ ifTrue: [''] ifFalse: [each]]) ]
    valuesAt: key [ ^(query at: key) in: [:it | it isArray ifTrue: [it] ifFalse: [{it}]] ]

    encode: aString keeping: marks [
        | encoder |
        encoder := ZnPercentEncoder new.
        ^encoder safeSet: encoder safeSet , '!$''()*,;' , marks; encode: aString
    ]

    printQueryAndFragmentOn: aStream [
        | separator |
        separator := '?'.
        self queryDo: [:key :value |
            aStream << separator << (self encode: key keeping: ':@/?').
            value ifNotNil: [aStream << '=' << (self encode: value keeping: ':@/?')].
            separator := '&'].
        fragment ifNotNil: [aStream << '#' << (self encode: fragment keeping: '&+=:@/?')]
    ]
]

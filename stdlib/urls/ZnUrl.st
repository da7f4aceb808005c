Object subclass: ZnUrl [
    "A URL, held as decoded parts. The path is a list of segments, in which the Symbol #/ stands
     for an empty one, as after a final slash. A query key that occurs twice has an Array of values.

     A part that was parsed prints as it was spelled, since `%3B` need not mean what `;` does.
     `spellings` has that text for each decoded String. `lead` is nil unless the path came with no
     slash at its start, and then has the `../` that lead out of it, if any.

     ('example.org' asUrl / 'b c' ? (#q -> 1)) asString >>> 'http://example.org/b%20c?q=1'
     ('http://example.org/a/b' asUrl + '../c') path >>> 'c'"
    | scheme host port segments query fragment username password spellings lead |

    ZnUrl class >> fromString: aString [ ^self fromString: aString defaultScheme: nil ]

    ZnUrl class >> fromString: aString defaultScheme: aSymbol [
        | url |
        url := self new.
        ^url setEncodedPath: (ZnUrlParser new parse: aString defaultScheme: aSymbol into: url)
    ]

    initialize [
        segments := OrderedCollection new.
        query := ZnUrlQuery new.
        spellings := IdentityDictionary new
    ]

    postCopy [
        segments := segments copy.
        query := query copy.
        spellings := spellings copy
    ]

    "Parts"

    scheme [ ^scheme ]
    host [ ^host ]
    port [ ^port ]
    username [ ^username ]
    password [ ^password ]
    fragment [ ^fragment ]

    scheme: aString [
        aString ifNil: [^scheme := nil].
        (aString matchesRegex: '[A-Za-z][-+.A-Za-z0-9]*') ifFalse: [
            InvalidArgument signal: aString printString , ' is not a scheme, such as https'].
        scheme ifNil: [lead := nil].
        scheme := aString asLowercase asSymbol
    ]

    host: aString [
        "An IPv6 address gets its brackets."
        host := aString ifNotNil: [aString asLowercase].
        host ifNil: [^self].
        ((host includes: $:) and: [host matchesRegex: '[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*'])
            ifTrue: [host := '[' , host , ']'].
        lead := nil
    ]

    port: anInteger [
        anInteger ifNil: [^port := nil].
        ((anInteger asString matchesRegex: '[0-9]+') and: [anInteger asInteger <= 65535]) ifFalse: [
            ZnPortNotANumber signal: anInteger printString , ' is not a port from 0 to 65535'].
        port := anInteger asInteger
    ]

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
    hasQuery [ ^query values notEmpty ]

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

    query [ ^query values ]
    queryKeys [ ^self query keys ]
    queryAt: key [ ^self query at: key asString ]
    queryAt: key ifAbsent: aBlock [ ^self query at: key asString ifAbsent: aBlock ]
    queryAt: key ifPresent: aBlock [ ^self query at: key asString ifPresent: aBlock ]
    queryAt: key put: value [ ^query at: key put: value ]
    queryAt: key add: value [ query at: key add: value ]
    queryAddAll: aDictionary [ aDictionary keysAndValuesDo: [:k :v | self queryAt: k add: v] ]
    queryRemoveKey: key [ query removeKey: key ]
    queryRemoveAll [ query removeAll ]
    queryDo: aBlock [ query keysAndValuesDo: aBlock ]

    "Making others"

    / more [
        "more is a path as a String, a collection of segments, or a ZnUrl."
        more isString ifTrue: [^self / (more substrings: '/')].
        more isCollection ifFalse: [^self / more segments addSpellingsOf: more].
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
        (target hasScheme or: [path beginsWith: '/']) ifTrue: [
            ^(target setEncodedPath: path) inContextOf: self].
        ^self copy follow: target path: path
    ]

    inContextOf: base [
        "Answer a copy that takes from base the scheme and the server that I lack."
        | url |
        url := self copy.
        self hasScheme ifTrue: [^url].
        url scheme: base scheme.
        self hasHost ifTrue: [^url].
        url host: base host; port: base port; username: base username; password: base password.
        ^url addSpellingsOf: base
    ]

    "Converting"

    asUrl [ ^self ]
    asZnUrl [ ^self ]
    asRelativeUrl [ ^self copy scheme: nil; host: nil; port: nil; username: nil; password: nil ]
    asFileUrl [ ^self asRelativeUrl scheme: #file ]
    asZnUrlWithDefaults [ ^self copy scheme: self schemeOrDefault; port: self portOrDefault ]

    asFileReference [
        self isFile ifFalse: [self error: self printString , ' is not a file URL'].
        (self hasHost not or: [self isLocalHost]) ifFalse: [
            self error: self printString , ' names a file on another machine'].
        (segments anySatisfy: [:each | each ~~ #/ and: [each includes: $/]]) ifTrue: [
            self error: self printString , ' has a slash inside the name of a file'].
        ^((lead ifNil: ['/']) , self path) asFileReference
    ]

    "Comparing"

    = other [ ^self class == other class and: [self essence = other essence] ]
    hash [ ^self essence hash ]
    keyedHashOfContents [ ^self essence keyedHash ]

    "Private"

    defaultPort [
        ^{#http -> 80. #ws -> 80. #https -> 443. #wss -> 443} asDictionary
            at: self schemeOrDefault ifAbsent: [nil]
    ]

    essence [
        | user |
        user := username ifNil: [password ifNotNil: ['']].
        ^{self schemeOrDefault. host. self portOrDefault. ZnUrlParser new normalize: self pathText.
          self query asDictionary. fragment. user. password}
    ]

    partSpelled: text [
        "Answer the decoded part, and remember how it was written."
        | part |
        part := ZnUrlParser new decode: text.
        part isEmpty ifFalse: [spellings at: part put: (ZnUrlParser new spell: text)].
        ^part
    ]

    spellings [ ^spellings ]
    addSpellingsOf: aUrl [ spellings addAll: aUrl spellings copy ]
    wholeQuery [ ^query ]
    addEncodedQuery: text [ (text splitOn: $&) do: [:each | query addField: each] ]

    setEncodedPath: text [
        (scheme == #mailto or: [text beginsWith: '/']) ifFalse: [lead := ''].
        self addEncodedPath: text
    ]

    addEncodedPath: text [
        "In a name such as data:,a/../b the dots are only text."
        | parts |
        parts := (text withoutPrefix: '/') ifEmpty: [^self] ifNotEmpty: [:it |
            (it splitOn: $/) collect: [:each | self partSpelled: each]].
        (lead notNil and: [self hasScheme]) ifTrue: [
            ^segments addAll: (parts collect: [:each | each ifEmpty: [#/]])].
        parts do: [:each | self append: each].
        (#('.' '..') includes: parts last) ifTrue: [segments addLast: #/].
        (segments size = 1 and: [self isDirectoryPath]) ifTrue: [self clearPath].
        (segments isEmpty and: [lead = '']) ifTrue: [lead := './']
    ]

    follow: link path: path [
        "The link has no scheme or server, and its path does not start with a slash."
        (path notEmpty or: [link wholeQuery isAbsent not]) ifTrue: [query := link wholeQuery].
        path ifNotEmpty: [self removeLastPathSegment; addEncodedPath: path].
        fragment := link fragment.
        self addSpellingsOf: link
    ]

    append: aString [
        aString = '.' ifTrue: [^self].
        aString = '..' ifFalse: [^segments addLast: (aString ifEmpty: [#/])].
        (segments isEmpty and: [lead notNil]) ifTrue: [lead := (lead withoutPrefix: './') , '../'].
        self removeLastPathSegment
    ]

    dropFinalSlash [ self isDirectoryPath ifTrue: [self removeLastPathSegment] ]
    join: some [ ^'/' join: (some collect: [:each | each == #/ ifTrue: [''] ifFalse: [each]]) ]
]

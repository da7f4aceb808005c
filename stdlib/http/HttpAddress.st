Object subclass: HttpAddress [
    "Where a URL leads an HttpClient. The path and the query are sent as they were written, where
     a ZnUrl would tidy them. Only what cannot stand in a request line is encoded.

     (HttpAddress from: 'http://example.org/../é?q=a+b c#top') target >>> '/../%C3%A9?q=a+b%20c'"
    | origin target |
    LastOrigin := nil.

    HttpAddress class >> from: aStringOrUrl [ ^self basicNew parse: aStringOrUrl asString ]

    HttpAddress class >> encode: url [
        "Percent-encode only what no URL may hold, so one that is encoded already stays as it is."
        | encoder |
        encoder := ZnPercentEncoder new.
        ^encoder safeSet: encoder safeSet , '!#$%&''()*+,/:;=?@[]'; encode: url
    ]

    host [
        "An IPv6 address loses its brackets."
        ^origin host copyWithoutAll: '[]'
    ]

    port [ ^origin portOrDefault ]
    authority [ ^origin authority ]
    target [ ^target ]
    isSecure [ ^origin isHttps ]
    isLoopback [ ^origin isLocalHost or: [origin host matchesRegex: '127(\.\d+){3}'] ]

    origin [ ^origin scheme , '://' , origin host , ':' , self port printString ]

    url [
        "It has no user and no password."
        ^self origin , target
    ]

    following: location [
        "Answer where a redirect leads. The user and password stay only if it names no server."
        | next |
        (location prefixMatchesRegex: '[A-Za-z][-+.A-Za-z0-9]*\:') ifTrue: [^self class from: location].
        (location beginsWith: '//') ifTrue: [^self class from: origin scheme , ':' , location].
        next := [(self url asZnUrl withRelativeReference: (self class encode: location)) asString]
            on: ZnCharacterEncodingError
            do: [:error | self refuse: location because: error].
        ^self copy setTarget: (self class from: next) target
    ]

    credentials [
        "Answer the value for an Authorization field, or nil."
        ^origin username ifNotNil: [:user |
            'Basic ' , (user , ':' , (origin password ifNil: [''])) utf8Encoded base64Encoded]
    ]

    "Private"

    setTarget: aString [ target := aString ]

    parse: url [
        | scheme rest authority |
        scheme := self schemeOf: url.
        rest := (url allButFirst: scheme size) copyUpTo: $#.
        authority := (rest copyUpTo: $/) copyUpTo: $?.
        origin := self originAt: scheme , authority in: url.
        target := self class encode: (rest allButFirst: authority size).
        (target beginsWith: '/') ifFalse: [target := '/' , target]
    ]

    originAt: authority in: url [
        "Requests tend to go where the last one went. No password is kept for that."
        | answer |
        LastOrigin ifNotNil: [:last | last key = authority ifTrue: [^last value]].
        answer := [authority asZnUrl]
            on: ZnPortNotANumber , ZnCharacterEncodingError
            do: [:error | self refuse: url because: error].
        (answer hasHost and: [answer host matchesRegex: '[-.\w]+|\[[0-9a-f\:.]+\]']) ifFalse: [
            ^HttpClientError signal: 'Bad URL: it has no proper host'].
        (authority includes: $@) ifFalse: [LastOrigin := authority -> answer].
        ^answer
    ]

    schemeOf: url [
        ^#('http://' 'https://') detect: [:each | url asLowercase beginsWith: each] ifNone: [
            HttpClientError signal: 'A URL must start with http:// or https://, unlike ' , (self withoutSecrets: url) briefDescription]
    ]

    refuse: url because: anError [
        "A password with a slash in it passes for a port, so the error may quote some of one."
        HttpClientError signal: 'Bad URL: ' , ((url includes: $@)
            ifTrue: ['its port, user or password is malformed. '
                , 'Percent-encode any /, ?, # or % in the last two']
            ifFalse: [anError messageText])
    ]

    withoutSecrets: url [
        "Leave out whatever may be a user, a password or a query."
        | at scheme rest |
        at := url lastIndexOf: $@.
        at = 0 ifTrue: [^url copyUpTo: $?].
        scheme := (url prefixMatchesRegex: '\w+\://') ifTrue: [(url copyUpTo: $:) , '://'] ifFalse: [''].
        rest := ((url first: at) includes: $?) ifTrue: [''] ifFalse: [url allButFirst: at - 1].
        ^scheme , '...' , (rest copyUpTo: $?)
    ]
]

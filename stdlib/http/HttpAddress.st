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

    credentials [
        "Answer the value for an Authorization field, or nil."
        ^origin username ifNotNil: [:user |
            'Basic ' , (user , ':' , (origin password ifNil: [''])) utf8Encoded base64Encoded]
    ]

    "Private"

    parse: url [
        | rest authority |
        self checkSchemeOf: url.
        rest := (url allButFirst: 'http://' size) copyUpTo: $#.
        authority := (rest copyUpTo: $/) copyUpTo: $?.
        origin := self originAt: authority in: url.
        target := self class encode: (rest allButFirst: authority size).
        (target beginsWith: '/') ifFalse: [target := '/' , target]
    ]

    originAt: authority in: url [
        "Requests tend to go where the last one went. No password is kept for that."
        | answer |
        LastOrigin ifNotNil: [:last | last key = authority ifTrue: [^last value]].
        answer := [('http://' , authority) asZnUrl]
            on: ZnPortNotANumber , ZnCharacterEncodingError
            do: [:error | self refuse: url because: error].
        (answer hasHost and: [answer host matchesRegex: '[-.\w]+|\[[0-9a-f\:.]+\]']) ifFalse: [
            ^HttpClientError signal: 'Bad URL: it has no proper host'].
        (authority includes: $@) ifFalse: [LastOrigin := authority -> answer].
        ^answer
    ]

    checkSchemeOf: url [
        (url asLowercase beginsWith: 'http://') ifTrue: [^self].
        HttpClientError signal: ((url asLowercase beginsWith: 'https://')
            ifTrue: ['HttpClient cannot fetch an https URL, since it has no TLS. '
                , 'Send plain http to a proxy that has']
            ifFalse: ['A URL must start with http://, unlike ' , (self withoutSecrets: url) briefDescription])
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

Object subclass: HttpAddress [
    "Where a URL leads an HttpClient. The path and the query are sent as they were written, where
     a ZnUrl would tidy them. Only what cannot stand in a request line is encoded.

     (HttpAddress from: 'http://example.org/../é?q=a+b c#top') target >>> '/../%C3%A9?q=a+b%20c'"
    | origin target |

    HttpAddress class >> from: aStringOrUrl [ ^self basicNew parse: aStringOrUrl asString ]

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
        origin := [('http://' , authority) asZnUrl]
            on: ZnPortNotANumber , ZnCharacterEncodingError
            do: [:error | HttpClientError signal: 'Bad URL: ' , error messageText].
        (origin hasHost and: [origin host matchesRegex: '[-.\w]+|\[[0-9a-f\:.]+\]']) ifFalse: [
            HttpClientError signal: 'Bad URL: it has no proper host'].
        target := self encode: (rest allButFirst: authority size).
        (target beginsWith: '/') ifFalse: [target := '/' , target]
    ]

    checkSchemeOf: url [
        (url asLowercase beginsWith: 'http://') ifTrue: [^self].
        HttpClientError signal: ((url asLowercase beginsWith: 'https://')
            ifTrue: ['HttpClient cannot fetch an https URL, since it has no TLS. '
                , 'Send plain http to a proxy that has']
            ifFalse: ['A URL must start with http://, unlike ' , url briefDescription])
    ]

    encode: text [
        | encoder |
        encoder := ZnPercentEncoder new.
        ^encoder safeSet: encoder safeSet , '!$%&''()*+,/:;=?@[]'; encode: text
    ]
]

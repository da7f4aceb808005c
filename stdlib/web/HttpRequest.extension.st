HttpRequest extend [
    cookies [ ^HttpCookie allIn: (self header: 'Cookie' ifAbsent: ['']) ]

    cookie: name [
        "Answer its value, or nil."
        ^self cookie: name ifAbsent: [nil]
    ]

    cookie: name ifAbsent: aBlock [ ^self cookies at: name asString ifAbsent: aBlock ]

    isFromOwnSite [
        "Answer false if a browser says that a page of another origin has made this request."
        | origin |
        (self header: 'Sec-Fetch-Site') ifNotNil: [:site | ^site = 'same-origin' or: [site = 'none']].
        origin := self header: 'Origin' ifAbsent: [^true].
        ^((origin copyAfter: $:) withoutPrefix: '//') sameAs: (self header: 'Host' ifAbsent: [''])
    ]
]

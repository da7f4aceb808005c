Object subclass: NetworkSystemSettings [
    "The proxy that Pharo's HTTP libraries ask for. It is what http_proxy and no_proxy say."

    NetworkSystemSettings class >> useHTTPProxy [ ^self proxy notNil ]
    NetworkSystemSettings class >> httpProxyServer [ ^self proxy ifNil: [''] ifNotNil: [:url | url host] ]
    NetworkSystemSettings class >> httpProxyPort [ ^self proxy ifNil: [80] ifNotNil: [:url | url portOrDefault] ]
    NetworkSystemSettings class >> useNetworkAuthentification [ ^self proxyUser notEmpty ]
    NetworkSystemSettings class >> proxyUser [ ^(self proxy ifNotNil: [:url | url username]) ifNil: [''] ]
    NetworkSystemSettings class >> proxyPassword [ ^(self proxy ifNotNil: [:url | url password]) ifNil: [''] ]

    NetworkSystemSettings class >> isAnExceptionFor: url [
        ^((OSEnvironment current at: 'no_proxy' ifAbsent: ['']) substrings: ', ')
            anySatisfy: [:each | each = '*' or: ['.' , url host endsWith: '.' , (each withoutPrefix: '.')]]
    ]

    NetworkSystemSettings class >> proxy [
        ^(OSEnvironment current at: 'http_proxy' ifAbsent: ['']) ifEmpty: [nil] ifNotEmpty: [:text | ZnUrl fromString: text defaultScheme: #http]
    ]
]

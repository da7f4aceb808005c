Object subclass: HttpClient [
    "Sends HTTP and HTTPS requests, and answers their HttpResponses. Only the calling process waits.
     All clients of a VM share their connections.

         (HttpClient get: 'https://example.org/items/7') json

     An instance holds header fields and limits, and any number of processes may share it."
    | headers timeout maxBodySize maxRedirects proxy rootsFile |

    HttpClient class >> get: url [ ^self new get: url ]
    HttpClient class >> head: url [ ^self new head: url ]
    HttpClient class >> delete: url [ ^self new delete: url ]
    HttpClient class >> post: url json: anObject [ ^self new post: url json: anObject ]
    HttpClient class >> put: url json: anObject [ ^self new put: url json: anObject ]
    HttpClient class >> patch: url json: anObject [ ^self new patch: url json: anObject ]
    HttpClient class >> post: url body: content [ ^self new post: url body: content ]
    HttpClient class >> put: url body: content [ ^self new put: url body: content ]
    HttpClient class >> patch: url body: content [ ^self new patch: url body: content ]

    initialize [
        headers := HttpHeaders new.
        self timeout: 30 seconds; maxBodySize: 64 * 1024 * 1024; maxRedirects: 10
    ]

    "Settings"

    header: name put: value [ headers at: name put: value ]

    timeout: aDuration [
        "The time for a whole request, from the name look-up to the last byte after the last redirect."
        HttpLimits checkedDelay: aDuration.
        timeout := aDuration ifNil: [HttpLimits noTimeLimit]
    ]

    maxBodySize: count [
        "It holds for what the body unpacks to."
        maxBodySize := HttpLimits checkedCount: count atLeast: 0
    ]

    maxRedirects: count [
        "With 0, a redirect is answered as any other response is."
        maxRedirects := HttpLimits checkedCount: count atLeast: 0
    ]

    proxy: url [
        "In place of http_proxy, https_proxy and no_proxy in the environment. nil is no proxy."
        proxy := url ifNil: [''] ifNotNil: [url asString]
    ]

    trust: aFile [
        "Trust the roots in a PEM file, in place of SSL_CERT_FILE or the system's."
        rootsFile := aFile asFileReference fullName
    ]

    "Requests"

    get: url [ ^self method: 'GET' url: url body: nil ]
    head: url [ ^self method: 'HEAD' url: url body: nil ]
    delete: url [ ^self method: 'DELETE' url: url body: nil ]
    post: url json: anObject [ ^self method: 'POST' url: url json: anObject ]
    put: url json: anObject [ ^self method: 'PUT' url: url json: anObject ]
    patch: url json: anObject [ ^self method: 'PATCH' url: url json: anObject ]
    post: url body: content [ ^self method: 'POST' url: url body: content ]
    put: url body: content [ ^self method: 'PUT' url: url body: content ]
    patch: url body: content [ ^self method: 'PATCH' url: url body: content ]

    method: aString url: url json: anObject [
        ^self method: aString url: url content: (HttpResponse json: anObject)
    ]

    method: aString url: url body: content [
        "The content is a String, a ByteArray, or nil."
        ^self method: aString url: url content: (content ifNotNil: [HttpResponse body: content])
    ]

    postCopy [ headers := headers copy ]

    "For a transfer"

    timeout [ ^timeout ]
    maxBodySize [ ^maxBodySize ]
    rootsFile [ ^rootsFile ifNil: [TlsContext defaultRootsFile] ]

    proxyFor: address [
        "Answer nil to leave it to the environment, whose proxy cannot reach this machine's loopback."
        ^proxy ifNil: [address isLoopback ifTrue: ['']]
    ]

    "Private"

    method: aString url: url content: aMessage [
        "The message, if there is one, lends its bytes and their type."
        | transfer deadline response |
        transfer := HttpTransfer for: self method: (HttpHeaders checkedMethod: aString) at: (HttpAddress from: url).
        transfer fields: headers content: aMessage.
        deadline := timeout asDelay deadline.
        0 to: maxRedirects do: [:count |
            response := transfer runUntil: deadline.
            (maxRedirects > 0 and: [transfer follow: response]) ifFalse: [^response]].
        ^HttpClientError signal: transfer authority , ' is still redirecting after ' , maxRedirects printString , ' redirects'
    ]
]

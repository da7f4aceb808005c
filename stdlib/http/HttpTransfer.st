Object subclass: HttpTransfer [
    "One request of an HttpClient, which libcurl sends, and what it becomes when it is redirected."
    | client method address fields body |

    HttpTransfer class >> for: aClient method: aString at: anAddress [
        ^self basicNew setClient: aClient method: aString address: anAddress
    ]

    authority [ ^address authority ]

    fields: given content: aMessage [
        fields := HttpHeaders new.
        aMessage ifNotNil: [fields at: 'Content-Type' put: aMessage contentType].
        RequestTrace traceparent ifNotNil: [:value | fields at: 'traceparent' put: value].
        given keysAndValuesDo: [:name :value | fields at: name put: value].
        body := aMessage ifNotNil: [aMessage contentType: (fields at: 'Content-Type'); bytes]
    ]

    runUntil: deadline [
        | call response |
        call := OutsideCall fetch: method at: address origin.
        call during: [(response := call waiting: [self fetchUntil: deadline]) status].
        ^response
    ]

    follow: aResponse [
        "Answer whether it redirects, and if so become the next request."
        | location next |
        (#(301 302 303 307 308) includes: aResponse status) ifFalse: [^false].
        location := (aResponse field: 'Location') ifNil: [^false].
        next := address following: location.
        (address isSecure and: [next isSecure not]) ifTrue: [
            HttpClientError signal: self authority , ' redirects from https to plain http, at ' , next authority].
        next origin = address origin ifFalse: [self keepOnlyPublicFields].
        address := next.
        (aResponse status = 303 ifTrue: [method ~= 'HEAD'] ifFalse: [aResponse status < 303 and: [method = 'POST']]) ifTrue: [
            method := 'GET'.
            body := nil.
            fields removeKey: 'Content-Type'].
        ^true
    ]

    "Private"

    setClient: aClient method: aString address: anAddress [
        client := aClient.
        method := aString.
        address := anAddress
    ]

    keepOnlyPublicFields [
        "Any other field may be a credential, whatever its name."
        fields keys do: [:each |
            (#('accept' 'accept-language' 'accept-encoding' 'content-type' 'range' 'user-agent') includes: each asLowercase)
                ifFalse: [fields removeKey: each]]
    ]

    fieldLines [
        "To libcurl, a name with only a colon removes its own field, and one with a semicolon is empty."
        | lines |
        lines := OrderedCollection with: 'Expect:'.
        (fields includesKey: 'Content-Type') ifFalse: [lines add: 'Content-Type:'].
        (fields includesKey: 'User-Agent') ifFalse: [lines add: 'User-Agent: Spyglass'].
        (fields includesKey: 'Accept-Encoding') ifFalse: [lines add: 'Accept-Encoding: gzip'].
        ((fields tokensAt: 'Connection') includes: 'close') ifTrue: [lines add: 'Connection: close'].
        (fields includesKey: 'Authorization') ifFalse: [
            address credentials ifNotNil: [:value | lines add: 'Authorization: ' , value]].
        fields contentFieldsDo: [:name :value | lines add: (value isEmpty ifTrue: [name , ';'] ifFalse: [name , ': ' , value])].
        ^lines asArray
    ]

    fetchUntil: deadline [
        "Some servers refuse a POST that does not say that it has no body."
        | texts content handle |
        texts := {method. address url. client proxyFor: address. client rootsFile} , self fieldLines.
        content := body ifNil: [(#('POST' 'PUT' 'PATCH') includes: method) ifTrue: [#[]]].
        ^[handle := self primStart: texts body: content limit: client maxBodySize.
          handle isInteger ifTrue: [NetworkError signal: 'Cannot send a request: ' , (OSError for: handle) reason].
          ((self primAwait: handle until: deadline) or: [self primAwait: handle until: deadline]) ifFalse: [
            ConnectionTimedOut signal: self authority , ' did not answer within ' , client timeout asMilliSeconds printString , ' ms'].
          self responseIn: handle]
            ensure: [handle ifNotNil: [self primRelease: handle]]
    ]

    responseIn: handle [
        | outcome response |
        outcome := self primOutcome: handle.
        outcome first = 0 ifFalse: [^self fail: outcome first because: outcome second].
        response := HttpResponse basicNew
            setStatus: outcome third lines: (HttpHeaders tidyLines: (outcome fourth asString lines collect: [:each | each asByteArray]));
            setBytes: (self primBody: handle);
            yourself.
        ((response headers tokensAt: 'Content-Length') collect: [:each | each asInteger] as: Set) size > 1 ifTrue: [
            ^self fail: 1 because: 'it has two lengths'].
        ((response headers tokensAt: 'Transfer-Encoding') allSatisfy: [:each | #('chunked' 'identity') includes: each]) ifFalse: [
            ^self fail: 1 because: 'its Transfer-Encoding compresses it'].
        ((response headers tokensAt: 'Content-Encoding') asArray = #('gzip') and: [response bytes notEmpty and: [response status ~= 206]])
            ifTrue: [self unpack: response].
        ^response
    ]

    unpack: aResponse [
        [aResponse setBytes: (GzipReadStream unpack: aResponse bytes upTo: client maxBodySize ifLonger: [^self fail: 7 because: nil])]
            on: CompressionError
            do: [:error | ^self fail: 1 because: error messageText].
        aResponse headers removeKey: 'Content-Encoding'; removeKey: 'Content-Length'
    ]

    fail: outcome because: reason [
        "The numbers are those of Fetch::Outcome in the VM."
        outcome = 1 ifTrue: [^HttpClientError signal: self authority , ' sent no proper response: ' , reason].
        outcome = 4 ifTrue: [^ConnectionClosed signal: self authority , ' closed the connection before it had answered'].
        outcome = 7 ifTrue: [
            ^HttpClientError signal: self authority , ' sent a body that is larger than ' , client maxBodySize printString , ' bytes'].
        ^({nil. NameLookupFailure. ConnectionRefused. nil. TlsError. CertificateError. nil. LibraryMissing} at: outcome)
            signal: 'Cannot connect to ' , self authority , ': ' , reason
    ]

    primStart: texts body: bytes limit: count [ <primitive: 'fetchStart'> ^self primitiveFailed ]
    primAwait: aHandle until: deadline [ <primitive: 'fetchAwait'> ^self primitiveFailed ]
    primOutcome: aHandle [ <primitive: 'fetchOutcome'> ^self primitiveFailed ]
    primBody: aHandle [ <primitive: 'fetchShortBody'> ^self primLongBody: aHandle ]
    primLongBody: aHandle [ <primitive: 'fetchLongBody'> ^self primitiveFailed ]
    primRelease: aHandle [ <primitive: 'fetchRelease'> ]
]

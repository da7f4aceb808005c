Object subclass: HttpClient [
    "Sends HTTP requests, each on a connection of its own, and answers their HttpResponses. Only the
     calling process waits. It has no TLS, and follows no redirects.

         (HttpClient get: 'http://127.0.0.1:8080/items/7') json

     An instance holds header fields and limits, and any number of processes may share it."
    | headers timeout maxBodySize |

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
        self timeout: 30 seconds; maxBodySize: 64 * 1024 * 1024
    ]

    "Settings"

    header: name put: value [ headers at: name put: value ]

    timeout: aDuration [
        "The time for a whole request, from the name look-up to the last byte of the response."
        HttpLimits checkedDelay: aDuration.
        timeout := aDuration ifNil: [HttpLimits noTimeLimit]
    ]

    maxBodySize: count [ maxBodySize := HttpLimits checkedCount: count atLeast: 0 ]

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

    "Private"

    method: aString url: url content: aMessage [
        "The message, if there is one, lends its bytes and their type."
        | method address request deadline socket |
        method := HttpHeaders checkedMethod: aString.
        address := HttpAddress from: url.
        request := self requestFor: method at: address content: aMessage.
        deadline := timeout asDelay deadline.
        ^[socket := Socket connectTo: address host port: address port timeout: timeout.
          self send: request on: socket until: deadline.
          [(HttpResponseReader on: socket maxBodySize: maxBodySize until: deadline) responseTo: method]
              on: HttpError
              do: [:error | self errorAt: address because: error]]
            ensure: [socket ifNotNil: [socket close]]
    ]

    requestFor: method at: address content: aMessage [
        "Some servers refuse a POST that does not say that it has no body."
        | fields body head |
        fields := self fieldsAt: address content: aMessage.
        body := aMessage
            ifNil: [(#('POST' 'PUT' 'PATCH') includes: method) ifTrue: [#[]]]
            ifNotNil: [aMessage contentType: (fields at: 'Content-Type'); bytes].
        head := String streamContents: [:out |
            out << method << ' ' << address target << ' HTTP/1.1'; crlf.
            fields writeOn: out.
            body ifNotNil: [out << 'Content-Length: '; print: body size; crlf].
            out << 'Connection: close'; crlf; crlf].
        ^head utf8Encoded , (body ifNil: [#[]])
    ]

    fieldsAt: address content: aMessage [
        "With no Accept-Encoding, a server is free to compress. The address has checked its host."
        | fields |
        fields := HttpHeaders basicNew
            setFields: {'Host' -> address authority. 'Accept-Encoding' -> 'identity'}.
        address credentials ifNotNil: [:value | fields at: 'Authorization' put: value].
        aMessage ifNotNil: [fields at: 'Content-Type' put: aMessage contentType].
        RequestTrace traceparent ifNotNil: [:value | fields at: 'traceparent' put: value].
        headers keysAndValuesDo: [:name :value | fields at: name put: value].
        ^fields
    ]

    send: bytes on: socket until: deadline [
        "A server may refuse a request and close before all of it is sent. Reading then finds its
         response, or else tells what went wrong."
        [socket send: bytes until: deadline] on: ConnectionClosed do: [:error | error return]
    ]

    errorAt: address because: anError [
        anError status = 408 ifTrue: [
            ^ConnectionTimedOut signal: address authority , ' did not answer within '
                , timeout asMilliSeconds printString , ' ms'].
        ^HttpClientError signal:
            address authority , ' sent no proper response. ' , anError messageText
    ]
]

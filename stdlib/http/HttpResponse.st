HttpMessage subclass: HttpResponse [
    "What a handler answers, or an HttpClient receives. A server does not change the response that
     it sends, so one can answer many requests.

     (HttpResponse status: 201 json: #(1 2)) body >>> '[1,2]'
     ((HttpResponse text: '<p>') contentType: 'text/html') contentType >>> 'text/html'"
    | status defaultType producer |

    HttpResponse class >> new [ ^self status: 200 ]

    HttpResponse class >> status: code [ ^self basicNew status: code; initialize; yourself ]

    HttpResponse class >> status: code text: aString [ ^(self status: code) text: aString ]
    HttpResponse class >> status: code html: aString [ ^(self status: code) html: aString ]
    HttpResponse class >> status: code json: anObject [ ^(self status: code) json: anObject ]
    HttpResponse class >> status: code body: content [ ^(self status: code) body: content ]
    HttpResponse class >> status: code stream: aBlock [ ^(self status: code) stream: aBlock ]

    HttpResponse class >> text: aString [ ^self new text: aString ]
    HttpResponse class >> html: aString [ ^self new html: aString ]
    HttpResponse class >> json: anObject [ ^self new json: anObject ]
    HttpResponse class >> body: content [ ^self new body: content ]
    HttpResponse class >> stream: aBlock [ ^self new stream: aBlock ]

    HttpResponse class >> redirectTo: location [
        ^(self status: 303) header: 'Location' put: location
    ]

    HttpResponse class >> explaining: code [
        "(HttpResponse explaining: 404) body >>> 'Not Found'"
        ^self status: code text: (HttpStatus reasonFor: code)
    ]

    "The status"

    status [ ^status ]

    status: code [ status := HttpStatus checked: code ]

    isSuccess [ ^status between: 200 and: 299 ]

    "The header"

    header: name put: value [ self headers at: name put: value ]

    header: name add: value [
        "Keep any other fields of this name, as Set-Cookie needs."
        self headers at: name add: value
    ]

    contentType: aString [ self header: 'Content-Type' put: aString ]

    contentType [ ^super contentType ifNil: [defaultType] ]

    "The body"

    text: aString [ self content: aString asString utf8Encoded type: 'text/plain; charset=utf-8' ]

    html: aString [ self content: aString asString utf8Encoded type: 'text/html; charset=utf-8' ]

    json: anObject [ self content: (Json print: anObject) utf8Encoded type: 'application/json' ]

    body: content [
        "The content is a String or a ByteArray."
        content isString ifTrue: [^self text: content].
        (content isKindOf: ByteArray) ifFalse: [
            ^InvalidArgument signal:
                'A body is a String or a ByteArray, not ' , content briefDescription].
        self content: content type: 'application/octet-stream'
    ]

    stream: aBlock [
        "The block is given an HttpBodyStream, once the handler has answered."
        self text: ''.
        producer := aBlock
    ]

    asHttpResponse [ ^self ]

    printOn: aStream [
        aStream nextPutAll: self class nameWithArticle; nextPut: $(; print: status; nextPut: $)
    ]

    "For the server and the client"

    setHead: parts [
        lines := parts at: 1.
        status := parts at: 2
    ]

    producer [ ^producer ]

    closesConnection [
        ^headers notNil and: [(headers at: 'Connection' ifAbsent: ['']) sameAs: 'close']
    ]

    hasField: name [ ^self hasFields and: [self headers includesKey: name] ]

    impliedType [
        "Answer the type that goes with the body, unless a field gives another."
        ^(self hasField: 'Content-Type') ifFalse: [defaultType]
    ]

    fieldLines [
        ^self hasFields ifTrue: [String streamContents: [:out | self headers writeOn: out]]
    ]

    "Private"

    hasFields [ ^headers notNil or: [lines notNil] ]

    content: aByteArray type: aString [
        bytes := aByteArray.
        defaultType := aString.
        producer := nil
    ]
]

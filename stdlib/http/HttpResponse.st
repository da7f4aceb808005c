HttpMessage subclass: HttpResponse [
    "What a handler answers, or an HttpClient receives. A server does not change the response that
     it sends, so one can answer many requests.

     (HttpResponse status: 201 json: #(1 2)) body >>> '[1,2]'
     ((HttpResponse text: '<p>') contentType: 'text/html') contentType >>> 'text/html'"
    | status defaultType isText longText producer |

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

    bytes [
        "Text goes in the charset that Content-Type names, whenever that was set."
        | utf8 |
        utf8 := longText ifNil: [bytes ifNil: [#[]]] ifNotNil: [longText bytes].
        (headers notNil and: [isText == true and: [self charset notNil]]) ifFalse: [^utf8].
        ^self encoder encodeString: utf8 utf8Decoded
    ]

    body [
        "A client cannot choose its server's charset, so the C library reads those with no encoder.
         It would take what follows a slash in a name for an option."
        | name |
        name := self charset ifNil: [^super body].
        ((ZnCharacterEncoder knowsEncoding: name)
            or: [(name includes: $/) or: [(#[] convertedToUtf8From: name) isNil]]) ifTrue: [^super body].
        ^((self plainBytes convertedToUtf8From: name)
            ifNil: [^self cannotDecode: 'its bytes are not ' , name briefDescription]) utf8Decoded
    ]

    text: aString [ self setText: aString asString type: 'text/plain; charset=utf-8' ]

    html: aString [ self setText: aString asString type: 'text/html; charset=utf-8' ]

    json: anObject [ self setText: (Json print: anObject) type: 'application/json' ]

    body: content [
        "The content is a String or a ByteArray."
        content isString ifTrue: [^self text: content].
        (content isKindOf: ByteArray) ifFalse: [
            ^InvalidArgument signal:
                'A body is a String or a ByteArray, not ' , content briefDescription].
        bytes := content.
        defaultType := 'application/octet-stream'.
        isText := false.
        longText := producer := nil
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

    setStatus: code lines: aString [
        status := code.
        lines := aString
    ]

    producer [ ^producer ]

    sendsItself [
        "A subclass that answers true gets sendThrough: with the exchange."
        ^false
    ]

    longText [
        "Answer nil unless the body is an HttpLongText that can go as it is."
        ^longText ifNotNil: [self charset ifNil: [longText]]
    ]

    closesConnection [
        ^headers notNil and: [(headers tokensAt: 'Connection') includes: 'close']
    ]

    isEventStream [ ^self hasFields and: [self mediaType word = 'text/event-stream'] ]

    lengthForHead [
        "Answer the length of the body that a GET would have had, or nil if that is not known."
        | declared |
        self longText ifNotNil: [:text | ^text size].
        self bytes isEmpty ifFalse: [^self bytes size].
        declared := (self field: 'Content-Length') ifNil: [
            ^(bytes notNil and: [producer isNil and: [lines isNil]]) ifTrue: [0]].
        ^(HttpHeaders numberIn: declared base: 10) ifNil: [
            InvalidArgument signal: 'A Content-Length is a count of bytes, not ' , declared briefDescription]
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

    setText: aString type: type [
        (HttpLongText isWorthItFor: aString)
            ifTrue: [longText := HttpLongText on: aString. bytes := nil]
            ifFalse: [bytes := aString utf8Encoded. longText := nil].
        defaultType := type.
        isText := true.
        producer := nil
    ]
]

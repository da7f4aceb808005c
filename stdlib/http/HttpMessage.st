Object subclass: HttpMessage [
    "What a request and a response share: header fields and a body. The fields of a message that
     has arrived stay as one text, `lines`, until someone asks for them."
    | lines headers bytes |

    "The header"

    headers [
        ^headers ifNil: [
            headers := lines ifNil: [HttpHeaders new] ifNotNil: [HttpHeaders fromLines: lines]]
    ]

    header: name [
        "Answer the value of a field, or nil. The case of the name does not matter."
        ^self headers at: name
    ]

    header: name ifAbsent: aBlock [ ^self headers at: name ifAbsent: aBlock ]

    contentType [ ^self header: 'Content-Type' ]

    "The body"

    bytes [ ^bytes ifNil: [#[]] ]

    body [
        "Answer the body as a String, in the charset that Content-Type names, or else in UTF-8."
        ^self encoder decodeBytes: self plainBytes
    ]

    json [ ^Json parse: self body ]

    postCopy [ headers := headers copy ]

    "Private"

    setBytes: aByteArray [ bytes := aByteArray ]

    plainBytes [
        | coding |
        coding := (self field: 'Content-Encoding') ifNil: [^self bytes].
        (HttpHeaders includeCompression: (self headers tokensAt: 'Content-Encoding'))
            ifFalse: [^self bytes].
        ^self bytes ifNotEmpty: [self cannotDecode: 'its Content-Encoding is ' , coding briefDescription]
    ]

    mediaType [ ^HttpFieldValue from: (self field: 'Content-Type') ]

    charset [
        "Answer nil for UTF-8. The usual types are not worth parsing."
        | type |
        type := (self field: 'Content-Type') ifNil: [^nil].
        ((type indexOf: $; startingAt: 1) = 0 or: [type endsWith: '; charset=utf-8']) ifTrue: [^nil].
        ^(self mediaType at: 'charset') ifNotNil: [:name | name ifEmpty: [nil]]
    ]

    encoder [
        | name |
        name := self charset ifNil: [^ZnCharacterEncoder utf8].
        ^[ZnCharacterEncoder newForEncoding: name]
            on: ZnCharacterEncodingError
            do: [:error | self cannotDecode: 'its charset ' , name briefDescription , ' is unknown']
    ]

    cannotDecode: reason [
        ^ZnCharacterEncodingError signal: 'The body cannot be text here, as ' , reason
    ]

    field: name [
        "Answer the first value or nil, without taking all the lines apart."
        headers ifNotNil: [^self firstInHeaders: name].
        ^lines ifNotNil: [self firstIn: lines named: name]
    ]

    firstIn: text named: name [
        <primitive: 'httpFieldIn'>
        ^self firstInHeaders: name
    ]

    firstInHeaders: name [ ^(self headers allAt: name) at: 1 ifAbsent: [nil] ]
]

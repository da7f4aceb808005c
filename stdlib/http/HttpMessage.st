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
        "Answer the body as a String. It must be UTF-8."
        ^self bytes utf8Decoded
    ]

    json [ ^Json parse: self body ]

    postCopy [ headers := headers copy ]

    "Private"

    setBytes: aByteArray [ bytes := aByteArray ]
]

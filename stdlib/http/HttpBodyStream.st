Stream subclass: HttpBodyStream [
    "The body of a response whose length is not known beforehand. It takes text, which it sends as
     UTF-8, and bytes. They go out when 16 KB have gathered, on flush, and at the end. Writing to
     a client that has left signals a NetworkError, which the block need not handle.

     The head goes with the first of them, so a failure before then can still become a 500."
    | exchange unsentHead isChunked buffer |

    HttpBodyStream class >> on: anExchange head: bytes chunked: aBoolean [
        ^self basicNew setExchange: anExchange head: bytes chunked: aBoolean
    ]

    setExchange: anExchange head: bytes chunked: aBoolean [
        exchange := anExchange.
        unsentHead := bytes.
        isChunked := aBoolean.
        buffer := WriteStream on: (ByteArray new: 256)
    ]

    collectionSpecies [ ^String ]

    nextPut: element [
        self nextPutAll:
            (element isCharacter ifTrue: [element asString] ifFalse: [ByteArray with: element]).
        ^element
    ]

    nextPutAll: textOrBytes [
        self checkOpen.
        buffer nextPutAll:
            (textOrBytes isString ifTrue: [textOrBytes utf8Encoded] ifFalse: [textOrBytes]).
        buffer position >= 16384 ifTrue: [self flush].
        ^textOrBytes
    ]

    flush [ self checkOpen; sendEndingWith: #[] ]

    close [
        self closed ifTrue: [^self].
        self sendEndingWith: (isChunked ifTrue: [#[48 13 10 13 10]] ifFalse: [#[]]).
        self detach
    ]

    closed [ ^exchange isNil ]

    detach [
        "A process that kept hold of me must not write into the next response."
        exchange := nil
    ]

    "Private"

    checkOpen [ self closed ifTrue: [ConnectionClosed signal: 'This response has ended'] ]

    sendEndingWith: ending [
        | bytes |
        bytes := unsentHead , (self frame: buffer contents) , ending.
        unsentHead := #[].
        buffer resetContents.
        bytes ifNotEmpty: [exchange write: bytes]
    ]

    frame: bytes [
        "An empty chunk would end the body."
        (isChunked and: [bytes notEmpty]) ifFalse: [^bytes].
        ^((bytes size printString: 16) , String crlf) utf8Encoded , bytes , #[13 10]
    ]
]

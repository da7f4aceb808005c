Stream subclass: HttpBodyStream [
    "The body of a response whose length is not known beforehand. It takes text, which it sends in
     the response's charset, and bytes. They go out when 16 KB have gathered, on flush, and at the
     end. Writing to a client that has left signals a NetworkError, which the block need not handle.

     The head goes with the first of them, so a failure before then can still become a 500. Nothing
     goes after a failure, so an ensure: block that closes the stream cannot make it look whole."
    | exchange unsentHead isChunked encoder buffer isSending |

    HttpBodyStream class >> on: anExchange head: bytes chunked: aBoolean encoder: anEncoder [
        ^self basicNew setExchange: anExchange head: bytes chunked: aBoolean encoder: anEncoder
    ]

    setExchange: anExchange head: bytes chunked: aBoolean encoder: anEncoder [
        exchange := anExchange.
        unsentHead := bytes.
        isChunked := aBoolean.
        encoder := anEncoder.
        buffer := WriteStream on: (ByteArray new: 256).
        isSending := false
    ]

    collectionSpecies [ ^String ]

    nextPut: element [
        self nextPutAll:
            (element isCharacter ifTrue: [element asString] ifFalse: [ByteArray with: element]).
        ^element
    ]

    nextPutAll: textOrBytes [
        "Something long goes in slices, between which another process's writes may come."
        textOrBytes size > 65536 ifTrue: [
            HttpLongText slicesOf: textOrBytes do: [:each | self nextPutAll: each].
            ^textOrBytes].
        self checkOpen; gather:
            (textOrBytes isString ifTrue: [encoder encodeString: textOrBytes] ifFalse: [textOrBytes]).
        buffer position >= 16384 ifTrue: [self flush].
        ^textOrBytes
    ]

    flush [ self checkOpen; sendEndingWith: #[] ]

    close [
        (self closed or: [exchange hasFailed]) ifTrue: [^self].
        self sendEndingWith: (isChunked ifTrue: [#[48 13 10 13 10]] ifFalse: [#[]]).
        self detach
    ]

    closed [ ^exchange isNil ]

    isSending [
        "Answer whether a chunk may have gone out only in part."
        ^isSending
    ]

    detach [
        "A process that kept hold of me must not write into the next response."
        exchange := nil
    ]

    "Private"

    checkOpen [ self closed ifTrue: [ConnectionClosed signal: 'This response has ended'] ]

    gather: bytes [
        <atomic>
        buffer nextPutAll: bytes
    ]

    sendEndingWith: ending [
        "What another process writes meanwhile is neither lost nor sent ahead of this."
        <atomic>
        | bytes |
        bytes := unsentHead , (self frame: buffer contents) , ending.
        unsentHead := #[].
        buffer resetContents.
        (bytes isEmpty or: [exchange hasFailed]) ifTrue: [^self].
        isSending := true.
        exchange writeStreamed: bytes.
        isSending := false
    ]

    frame: bytes [
        "An empty chunk would end the body."
        (isChunked and: [bytes notEmpty]) ifFalse: [^bytes].
        ^((bytes size printString: 16) , String crlf) utf8Encoded , bytes , #[13 10]
    ]
]

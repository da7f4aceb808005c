HttpReader subclass: HttpResponseReader [
    "Takes one response from a socket. It forgives what browsers and curl do, such as lines that end
     in a bare line feed: the connection serves no second request, so no slip can reach one. It
     signals an HttpError if the response is cut short, too large or late, or its length is in doubt."
    | maxBodySize buffer position headRoom body |

    HttpResponseReader class >> on: aSocket maxBodySize: count until: deadline [
        ^self new setSocket: aSocket maxBodySize: count; setDeadline: deadline; yourself
    ]

    HttpResponseReader class >> maxHeaderSize [ ^300 * 1024 ]

    initialize [
        buffer := #[].
        position := 0.
        headRoom := self class maxHeaderSize.
        body := WriteStream on: ByteArray new
    ]

    responseTo: method [
        "A status below 200 only tells that the real response is still to come, unless it ends HTTP."
        | status lines |
        [status := self nextStatus. lines := self nextFields. status < 200 and: [status ~= 101]]
            whileTrue.
        (method ~= 'HEAD' and: [HttpStatus allowsBody: status])
            ifTrue: [self readBodyAfter: (HttpHeaders fromLines: lines)].
        ^HttpResponse basicNew setStatus: status lines: lines; setBytes: body contents; yourself
    ]

    "Private: the head"

    setSocket: aSocket maxBodySize: count [
        socket := aSocket.
        maxBodySize := count
    ]

    nextStatus [
        | line words code |
        [(line := self nextHeadLine) isEmpty] whileTrue.
        words := line asString substrings.
        (words size > 1 and: [words first asUppercase beginsWith: 'HTTP/'])
            ifFalse: [self refuse: 'bad version'].
        code := HttpHeaders numberIn: (words second first: (self digitsStarting: words second)) base: 10.
        (code notNil and: [code between: 100 and: 999]) ifFalse: [self refuse: 'bad status'].
        ^code
    ]

    digitsStarting: word [ ^(word , ' ' findFirst: [:each | each isDigit not]) - 1 ]

    nextFields [
        | lines line |
        lines := OrderedCollection new.
        [(line := self nextHeadLine) isEmpty] whileFalse: [lines add: line].
        ^HttpHeaders tidyLines: lines
    ]

    nextHeadLine [
        | line |
        line := self nextLineWithin: headRoom.
        headRoom := headRoom - line size - 1.
        ^line
    ]

    "Private: the body"

    readBodyAfter: headers [
        "Chunks win over a length (RFC 9112, 6.3). With neither, the connection's end is the body's."
        | codings lengths |
        codings := headers tokensAt: 'Transfer-Encoding'.
        (HttpHeaders includeCompression: codings)
            ifTrue: [self refuse: 'its Transfer-Encoding compresses it'].
        (codings includes: 'chunked') ifTrue: [^self readChunks].
        lengths := (headers tokensAt: 'Content-Length')
            collect: [:each | HttpHeaders numberIn: (each withoutPrefix: '+') base: 10] as: Set.
        lengths isEmpty ifTrue: [^self readToEnd].
        (lengths size > 1 or: [lengths includes: nil]) ifTrue: [self refuse: 'bad Content-Length'].
        self read: lengths anyOne
    ]

    readChunks [
        "The body is whole at its last chunk, so the trailers are not waited for."
        | size |
        [(size := self nextChunkSize) = 0] whileFalse: [
            self read: size.
            self nextChunkLine isEmpty ifFalse: [self refuse: 'bad chunk']]
    ]

    nextChunkSize [
        | word |
        word := ((self nextChunkLine asString copyUpTo: $;) substrings) at: 1 ifAbsent: [''].
        ^(HttpHeaders numberIn: word base: 16) ifNil: [self refuse: 'bad chunk']
    ]

    nextChunkLine [ ^self nextLineWithin: self class maxHeaderSize ]

    readToEnd [ [self atEnd] whileFalse: [self read: buffer size - position] ]

    read: count [
        | end |
        end := body position + count.
        end > maxBodySize ifTrue: [
            self refuse: 'the body is larger than ' , maxBodySize printString , ' bytes'].
        [body position < end] whileTrue: [
            self requireInput; move: (end - body position min: buffer size - position) to: body]
    ]

    "Private: the bytes"

    nextLineWithin: limit [
        | line end bytes |
        line := WriteStream on: (ByteArray new: 64).
        [self requireInput.
         end := buffer indexOf: 10 startingAt: position + 1.
         self move: (end = 0 ifTrue: [buffer size] ifFalse: [end]) - position to: line.
         line position > limit ifTrue: [
            self refuse: 'the header is larger than ' , self class maxHeaderSize printString , ' bytes'].
         end = 0] whileTrue.
        bytes := line contents.
        ^bytes allButLast: ((bytes endsWith: #[13 10]) ifTrue: [2] ifFalse: [1])
    ]

    move: count to: aStream [
        aStream next: count putAll: buffer startingAt: position + 1.
        position := position + count
    ]

    requireInput [ self atEnd ifTrue: [self refuse: 'the connection closed before the message ended'] ]

    atEnd [
        position < buffer size ifTrue: [^false].
        buffer := self receive.
        position := 0.
        ^buffer isEmpty
    ]

    refuse: reason [ ^self refuse: 502 because: reason ]
]

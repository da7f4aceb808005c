Object subclass: HttpEventFeed [
    "Sends server-sent events, each at once and whole. A String goes as it is, and anything else as JSON."
    | stream |

    HttpEventFeed class >> on: aStream [ ^self basicNew setStream: aStream ]

    send: data [ self send: data event: nil id: nil ]
    send: data event: name [ self send: data event: name id: nil ]

    send: data event: name id: id [
        "A browser that reconnects sends the last id as its Last-Event-ID field."
        self write: (String streamContents: [:out |
            name ifNotNil: [out << 'event: ' << (self oneLine: name); lf].
            id ifNotNil: [out << 'id: ' << (self oneLine: id); lf].
            ((data isString ifTrue: [data] ifFalse: [Json print: data]) , String crlf) lines
                do: [:each | out << 'data: ' << each; lf].
            out lf])
    ]

    keepAlive [
        "The page sees nothing, but a proxy sees that the connection is in use."
        self write: ':' , String lf , String lf
    ]

    "Private"

    setStream: aStream [ stream := aStream ]

    write: text [
        <atomic>
        stream nextPutAll: text; flush
    ]

    oneLine: anObject [
        (anObject asString allSatisfy: [:each | each codePoint >= 32]) ifTrue: [^anObject asString].
        ^InvalidArgument signal: 'The name and the id of an event are one line, unlike ' , anObject briefDescription
    ]
]

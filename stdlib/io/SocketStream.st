Stream subclass: SocketStream [
    "Reads and writes a Socket, as UTF-8 text or, after binary, as bytes. What is written waits in
     a buffer until flush or close. One process may read while another writes.

        stream := SocketStream connectTo: 'localhost' port: 7.
        stream nextPutAll: 'hello'; crlf; flush.
        stream nextLine"
    | socket bytesIn textIn input sink bytesOut textOut |

    SocketStream class >> on: aSocket [ ^self new setSocket: aSocket ]

    SocketStream class >> connectTo: host port: port [
        ^self on: (Socket connectTo: host port: port)
    ]

    SocketStream class >> openConnectionToHostNamed: host port: port [
        ^self connectTo: host port: port
    ]

    setSocket: aSocket [
        socket := aSocket.
        bytesIn := socket binaryReadStream.
        input := textIn := ZnCharacterReadStream on: bytesIn.
        sink := ChannelWriteStream on: socket.
        bytesOut := BufferedChannelWriteStream on: sink.
        textOut := ZnCharacterWriteStream on: bytesOut
    ]

    socket [ ^socket ]

    timeout: aDuration [
        "It holds for each wait to read or to write. A number is seconds, as in Pharo, and 0 or nil is no limit."
        | limit |
        limit := aDuration isNumber ifTrue: [aDuration > 0 ifTrue: [aDuration seconds]] ifFalse: [aDuration].
        bytesIn timeout: limit.
        sink timeout: limit
    ]

    maxLineSize: anInteger [ bytesIn maxLineSize: anInteger ]

    "Modes, which say what reading answers"

    binary [
        "A character that has only been peeked at goes back among the bytes."
        textIn takePeeked ifNotNil: [:character | bytesIn putBack: character asString utf8Encoded].
        input := bytesIn
    ]

    text [ input := textIn ]
    ascii [ self text ]
    isBinary [ ^input == bytesIn ]
    collectionSpecies [ ^input collectionSpecies ]

    "Reading"

    atEnd [ ^input atEnd ]
    peek [ ^input peek ]
    next [ ^input next ]
    next: count [ ^input next: count ]
    upTo: anObject [ ^input upTo: anObject ]
    upToLineEnd [ ^input upToLineEnd ]
    upToEnd [ ^input upToEnd ]
    contents [ ^self upToEnd ]

    "Writing, of text and bytes alike in either mode"

    nextPut: aCharacterOrByte [
        ^(aCharacterOrByte isCharacter ifTrue: [textOut] ifFalse: [bytesOut])
            nextPut: aCharacterOrByte
    ]

    nextPutAll: aCollection [
        (aCollection isKindOf: ByteArray) ifTrue: [^bytesOut nextPutAll: aCollection].
        aCollection isString ifFalse: [^super nextPutAll: aCollection].
        aCollection size <= bytesOut bufferSize ifTrue: [^textOut nextPutAll: aCollection].
        "The socket encodes it a piece at a time, so many streams can share one large String."
        bytesOut flushBuffer; passOn: aCollection.
        ^aCollection
    ]

    "Finishing"

    flush [ bytesOut flush ]

    closeWrite [
        "Flush, and let the other end see the end. Reading goes on."
        bytesOut close
    ]

    close [ [socket isOpen ifTrue: [self flush]] ensure: [socket close] ]
    closed [ ^socket isOpen not ]

    "Private"

    inOneRead: aBlock [
        <hidden>
        ^input inOneRead: aBlock
    ]
]

Object subclass: HttpUpload [
    "The pieces of one request's body. `idleSince` is nil unless its process is waiting for more, and
     `pieces` is nil once it has been given up."
    | uploads mostBytes process pieces size idleSince |

    HttpUpload class >> in: allUploads within: count [
        ^self basicNew setUploads: allUploads mostBytes: count
    ]

    setUploads: allUploads mostBytes: count [
        uploads := allUploads.
        mostBytes := count.
        process := Processor activeProcess.
        pieces := OrderedCollection new.
        size := 0
    ]

    size [ ^size ]

    await: aBlock [
        | bytes |
        idleSince := Time nanosecondClock.
        bytes := aBlock ensure: [idleSince := nil].
        pieces ifNil: [self refuse].
        ^bytes
    ]

    add: piece [
        "A body no larger than a read or two is never refused, however many large ones there are."
        self keep: piece.
        (size <= (128 * 1024) or: [uploads makeRoomWithin: mostBytes])
            ifFalse: [uploads forget: self. self refuse]
    ]

    joinedWith: lastPiece [
        | whole end |
        pieces isEmpty ifTrue: [^lastPiece].
        whole := ByteArray new: size + lastPiece size.
        pieces addLast: lastPiece.
        end := 0.
        [pieces isEmpty] whileFalse: [
            | piece |
            piece := pieces removeFirst.
            whole replaceFrom: end + 1 to: (end := end + piece size) with: piece startingAt: 1].
        ^whole
    ]

    "For HttpUploads"

    idleByteTime [
        "A pause of less than a quarter of a second is only the network."
        <atomic>
        (idleSince isNil or: [process state ~~ #waiting]) ifTrue: [^0].
        ^size * ((Time nanosecondClock - idleSince) // 250000000)
    ]

    evict [
        <atomic>
        idleSince ifNil: [^self].
        uploads forget: self.
        process interruptWith: [idleSince ifNotNil: [self refuse]]
    ]

    drop [ pieces := nil ]

    "Private"

    keep: piece [
        <atomic>
        pieces addLast: piece.
        size := size + piece size.
        uploads note: self grewBy: piece size
    ]

    refuse [ ^HttpError status: 503 signal: 'The server has no room for more uploads at present' ]
]

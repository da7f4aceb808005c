ZnBufferedReadStream subclass: ChannelReadStream [
    "The bytes of a Channel. It waits only for those that it is asked for, and its buffer is
     whatever came last."
    | passed ended timeout maxLineSize turn |

    initialize [
        super initialize.
        passed := 0.
        ended := false.
        turn := Mutex new
    ]

    timeout: aDuration [
        "Raise an error if any one wait for bytes takes longer. Nil, as at first, is no limit."
        Endpoint deadlineAfter: aDuration.
        timeout := aDuration
    ]

    maxLineSize: anInteger [
        "Raise an error rather than gather a line of more bytes. Nil, as at first, is no limit."
        maxLineSize := anInteger
    ]

    isBinary [ ^true ]
    closed [ ^stream isOpen not ]
    sizeBuffer: size [ "The channel decides how much comes at once." ]

    "Reading"

    nextAvailable [
        "Answer the bytes that have come, after waiting for at least one or for the end."
        ^self nextAvailable: SmallInteger maxVal
    ]

    nextAvailable: count [
        (count = 0 or: [self atEnd]) ifTrue: [^ByteArray new].
        ^self next: (count min: limit - index)
    ]

    upTo: aByteOrCharacter [ ^super upTo: aByteOrCharacter asInteger ]

    upToLineEnd [
        | line |
        line := self newBuffer.
        [self atEnd] whileFalse: [
            self move: (buffer lineEndFrom: index + 1) - 1 - index to: line.
            (maxLineSize notNil and: [line position > maxLineSize]) ifTrue: [^self errorLongLine].
            index < limit ifTrue: [^line contents]].
        ^line contents
    ]

    "Positioning, which can go back only within the bytes that came last"

    position [ ^passed + index ]

    position: anInteger [
        (anInteger between: passed and: passed + limit) ifFalse: [^self errorCannotSeek].
        index := anInteger - passed
    ]

    size [ ^self errorCannotSeek ]

    "Private"

    refill [
        "Another reader may have refilled the buffer while this one waited for its turn."
        ^turn critical: [
            (ended or: [index < limit or: [self receive]]) ifFalse: [
                stream timeOutDoing: 'receive from'].
            limit - index]
    ]

    receive [
        "Answer false for a time-out. An interrupt must not come between getting and keeping."
        <atomic>
        | bytes |
        bytes := (stream receiveWithin: timeout) ifNil: [^false].
        passed := passed + limit.
        buffer := bytes.
        index := 0.
        limit := bytes size.
        ended := bytes isEmpty.
        ^true
    ]

    errorCannotSeek [
        ^stream raise: IllegalOperation doing: 'seek in' because: 'It can only be read in order'
    ]

    errorLongLine [
        ^stream raise: stream errorClass doing: 'receive from'
            because: 'A line is longer than ' , maxLineSize printString , ' bytes'
    ]
]

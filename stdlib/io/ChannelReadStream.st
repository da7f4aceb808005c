ZnBufferedReadStream subclass: ChannelReadStream [
    "The bytes of a Channel. It waits only for those that it is asked for, and its buffer is
     whatever came last. A read that times out, or is cut short in any other way, takes nothing:
     the bytes that it had gathered wait for the next."
    | passed ended timeout maxLineSize turn read |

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

    nextLine [ ^self bufferedLine ifNil: [super nextLine] ]

    upToLineEnd [
        ^self elementsReadBy: [:line |
            [self atEnd or: [
                self move: (buffer lineEndFrom: index + 1) - 1 - index to: line.
                (maxLineSize notNil and: [line position > maxLineSize]) ifTrue: [
                    read fail: [self errorLongLine]].
                index < limit]] whileFalse]
    ]

    "Positioning, which can go back only within the bytes that came last"

    position [ ^passed + index ]

    position: anInteger [
        (anInteger between: passed and: passed + limit) ifFalse: [^self errorCannotSeek].
        index := anInteger - passed
    ]

    size [ ^self errorCannotSeek ]

    "Private"

    canWait [ ^true ]

    isOursToRead [ ^turn owner isNil or: [turn isOwned] ]

    bufferedLine [
        "Take a line that has come whole, which leaves nothing to undo. Answer nil if none has."
        <atomic>
        ^read isNil ifTrue: [self takeLineOfAtMost: maxLineSize]
    ]

    inOneRead: aBlock [
        "A failure is signalled once the read has been undone, since its handler may read again."
        <hidden>
        (read notNil and: [turn isOwned]) ifTrue: [^aBlock value].
        ^turn critical: [(ChannelRead of: self) run: aBlock]
    ]

    ifReadIsUndone: aBlock [ read ifUndone: aBlock ]
    read: aChannelReadOrNil [ read := aChannelReadOrNil ]

    putBack: bytes [
        "They are the last that were read, of which the first may have been in an earlier buffer."
        self goBackTo: self position - bytes size
            earlier: (bytes size > index ifTrue: [{bytes first: bytes size - index}] ifFalse: [#()])
    ]

    goBackTo: position earlier: buffers [
        "The first becomes the buffer again, and the channel takes back all that came after it."
        <atomic>
        | later |
        buffers ifNotEmpty: [
            later := (OrderedCollection withAll: buffers) add: buffer; yourself.
            passed := passed - (buffers inject: 0 into: [:sum :each | sum + each size]).
            buffer := later removeFirst.
            limit := buffer size.
            ended := false.
            stream putBack: later].
        index := position - passed
    ]

    refill [
        "Another reader may have refilled the buffer while this one waited for its turn."
        ^turn critical: [
            (ended or: [index < limit or: [self receive]]) ifFalse: [
                read ifNil: [self errorTimeOut] ifNotNil: [read fail: [self errorTimeOut]]].
            limit - index]
    ]

    receive [
        "Answer false for a time-out. An interrupt must not come between getting and keeping."
        <atomic>
        | bytes |
        bytes := (stream receiveWithin: timeout) ifNil: [^false].
        (read notNil and: [limit > 0]) ifTrue: [read keep: buffer].
        passed := passed + limit.
        buffer := bytes.
        index := 0.
        limit := bytes size.
        ended := bytes isEmpty.
        ^true
    ]

    errorTimeOut [ ^stream timeOutDoing: 'receive from' ]

    errorCannotSeek [
        ^stream raise: IllegalOperation doing: 'seek in' because: 'It can only be read in order'
    ]

    errorLongLine [
        ^stream raise: stream errorClass doing: 'receive from'
            because: 'A line is longer than ' , maxLineSize printString , ' bytes'
    ]

    hasBuffered [ ^index < limit ]
]

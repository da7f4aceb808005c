ZnBufferedReadStream subclass: BufferedFileReadStream [
    "Reads a file on disk a bufferful at a time. A reader may have to wait for the disk in the middle
     of a line, so those that share the stream take turns."
    | turn |

    initialize [
        super initialize.
        turn := Mutex new
    ]

    nextLine [ ^self bufferedLine ifNil: [self inOneRead: [super nextLine]] ]

    upToEnd [
        "The file knows how much is left, which saves growing a buffer."
        ^self inOneRead: [ | held rest |
            held := self next: limit - index.
            rest := stream upToEnd.
            index := limit := 0.
            held isEmpty ifTrue: [rest] ifFalse: [held , rest]]
    ]

    position: anInteger [ self inOneRead: [super position: anInteger] ]

    "Private"

    canWait [ ^true ]

    inOneRead: aBlock [
        <hidden>
        ^turn critical: aBlock
    ]

    ifReadIsUndone: aBlock [ "What a read has taken from a file stays taken." ]

    isOursToRead [ ^turn owner isNil or: [turn isOwned] ]

    bufferedLine [
        <atomic>
        ^turn owner isNil ifTrue: [self takeLineOfAtMost: nil]
    ]

    refill [
        "Another reader may have refilled the buffer while this one waited for its turn."
        ^turn critical: [ | result |
            buffer ifNil: [self sizeBuffer: self defaultBufferSize].
            stream mustBeReadable.
            [(result := self takeWhatIsAtHand) == false] whileTrue: [stream fetch: buffer size].
            stream check: result doing: 'read']
    ]

    takeWhatIsAtHand [
        "Answer how many bytes are held, an error's code, or false if the disk must be waited for.
         An interrupt must not come between taking bytes from the file and counting them."
        <atomic>
        | count |
        index < limit ifTrue: [^limit - index].
        count := stream readAtHandInto: buffer.
        (count ~~ false and: [count >= 0]) ifTrue: [index := 0. limit := count].
        ^count
    ]
]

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

    bufferedLine [
        <atomic>
        ^turn owner ifNil: [self takeLineOfAtMost: nil]
    ]

    refill [
        "Another reader may have refilled the buffer while this one waited for its turn."
        ^turn critical: [index < limit ifTrue: [limit - index] ifFalse: [super refill]]
    ]
]

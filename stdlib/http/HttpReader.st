Object subclass: HttpReader [
    "Takes the bytes of HTTP messages from a socket, until a deadline. Bytes that are waiting win
     over that, since it may be this program that has stalled and not its peer."
    | socket deadline lateBytes |

    HttpReader class >> extend: deadline [
        "Answer a deadline in place of one that has passed. A peer that we held back by looking
         late gets as long as we were late, up to a second."
        | now |
        now := Time nanosecondClock.
        ^now + (now - deadline min: 1000000000)
    ]

    "Private"

    setDeadline: nanoseconds [
        deadline := nanoseconds.
        lateBytes := 0
    ]

    receive [
        "Answer some bytes, or none at the end. A peer that never pauses always has some waiting, so
         they win only up to what the two systems can have buffered."
        | bytes |
        bytes := lateBytes < (16 * 1024 * 1024) ifTrue: [socket receiveUntil: deadline].
        bytes ifNil: [^HttpError status: 408 signal: 'The message did not arrive in time'].
        Time nanosecondClock < deadline ifTrue: [^bytes].
        lateBytes = 0 ifTrue: [deadline := self class extend: deadline].
        lateBytes := lateBytes + bytes size.
        ^bytes
    ]

    refuse: status because: reason [ ^HttpError status: status signal: 'Bad HTTP message: ' , reason ]
]

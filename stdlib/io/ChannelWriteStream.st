StreamWrapper subclass: ChannelWriteStream [
    "Sends bytes to a Channel as soon as it gets them. A write that times out has taken none of
     them, and flush waits for those that were taken. Closing it ends only the channel's output."
    | timeout position closed |

    initialize [
        position := 0.
        closed := false
    ]

    timeout: aDuration [
        "Raise an error if any one send takes longer. Nil, as at first, is no limit."
        Endpoint deadlineAfter: aDuration.
        timeout := aDuration
    ]

    isBinary [ ^true ]
    closed [ ^closed or: [stream isOpen not] ]
    position [ ^position ]

    nextPut: aByte [
        self nextPutAll: (ByteArray with: aByte).
        ^aByte
    ]

    nextPutAll: bytes [
        (stream offer: bytes until: (Endpoint deadlineAfter: timeout)) ifFalse: [self errorTimeOut].
        position := position + bytes size.
        ^bytes
    ]

    flush [
        (closed or: [stream flushUntil: (Endpoint deadlineAfter: timeout)])
            ifFalse: [self errorTimeOut]
    ]

    close [
        [stream isOpen ifTrue: [self flush]] ensure: [
            closed := true.
            stream closeWrite]
    ]

    "Private"

    errorTimeOut [ ^stream timeOutDoing: 'send to' ]
]

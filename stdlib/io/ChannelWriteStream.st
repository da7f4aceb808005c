StreamWrapper subclass: ChannelWriteStream [
    "Sends bytes to a Channel as soon as it gets them. Closing it ends only the channel's output."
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
        (stream send: bytes within: timeout) ifFalse: [stream timeOutDoing: 'send to'].
        position := position + bytes size.
        ^bytes
    ]

    close [
        closed := true.
        stream closeWrite
    ]
]

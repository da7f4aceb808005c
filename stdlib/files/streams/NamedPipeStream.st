AbstractBinaryFileStream subclass: NamedPipeStream [
    "A named pipe (FIFO) that has been opened as a file. Waiting for the other end blocks only the
     process that waits. It has no size, cannot seek, and passes on each write at once."
    | stream |

    open [
        stream := isWritable
            ifTrue: [ChannelWriteStream on: (PipeWriter onFile: file writing: true)]
            ifFalse: [ChannelReadStream on: (PipeReader onFile: file writing: false)]
    ]

    position [ ^stream position ]
    size [ ^0 ]

    next: count [
        self mustBeReadable.
        ^stream next: count
    ]

    upToEnd [ ^self next: SmallInteger maxVal ]

    "Private"

    buffered [
        "Its own buffer is the one that can take back a read that is cut short."
        ^stream
    ]

    basicPeek [ ^stream peek ]
    basicPosition: offset [ self refuse: 'seek in' ]
    basicTruncate: count [ self refuse: 'truncate' ]
    basicClose [ stream wrappedStream close ]

    basicRead: count into: buffer startingAt: start [
        "Take only what has come, so that a buffer above does not hold back a line."
        | bytes |
        bytes := stream nextAvailable: count.
        buffer replaceFrom: start to: start + bytes size - 1 with: bytes startingAt: 1.
        ^bytes size
    ]

    basicWrite: count from: bytes startingAt: start [
        [stream nextPutAll: (bytes copyFrom: start to: start + count - 1); flush]
            on: PipeError
            do: [FileWriteError signalOn: file doing: 'write' reason: 'The pipe has no reader']
    ]

    refuse: action [ ^FileException signalOn: file doing: action reason: 'It is a pipe' ]
]

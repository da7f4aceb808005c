Channel subclass: PipeWriter [
    "The end of a Pipe that sends. Sending fails once every reader has been closed."

    receiveUntil: deadline [
        ^self raise: PipeError doing: 'receive from' because: 'This end is for writing'
    ]

    "Private"

    peerDescription [ ^'a pipe' ]
]

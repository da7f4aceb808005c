Channel subclass: PipeReader [
    "The end of a Pipe that receives. It comes to the end when every writer has been closed."

    send: data until: deadline [ ^self refuseToWrite ]
    closeWrite [ ^self refuseToWrite ]

    "Private"

    offer: data until: deadline [ ^self refuseToWrite ]
    peerDescription [ ^'a pipe' ]
    refuseToWrite [ ^self raise: PipeError doing: 'send to' because: 'This end is for reading' ]
]

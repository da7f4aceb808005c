ZnBufferedWriteStream subclass: BufferedChannelWriteStream [
    "Gathers what is written to a ChannelWriteStream. A bufferful is first handed over, and only
     then waited for, so a wait that is cut short leaves nothing to be sent twice."

    flushBuffer [
        super flushBuffer.
        stream flush
    ]

    "Private"

    passOn: bytes [
        super passOn: bytes.
        stream flush
    ]
]

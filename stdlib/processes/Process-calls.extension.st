Process extend [
    call: message [
        "Send a ProcessCall, and wait for its reply. The sender's mailbox plays no part. If this
         process ends first, signal CalleeEnded."
        <hidden>
        ^self call: message timeout: nil
    ]

    call: message timeout: aDuration [
        "Signal TimedOut if no reply comes in time. A timeout of nil is for ever."
        <hidden>
        ^(ProcessCall message: message)
            sendTo: self
            timeout: (aDuration ifNotNil: [aDuration asDelay])
    ]
]

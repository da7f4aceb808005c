Process extend [
    isolate [
        "Answer the Isolate in which it runs."
        ^Isolate current
    ]

    "Private"

    takeSignal: reason from: aRemoteProcess [
        <atomic>
        reason == #kill
            ifTrue: [self endFor: #killed signalledBy: aRemoteProcess]
            ifFalse: [self takeExit: (ProcessExit process: aRemoteProcess reason: reason)]
    ]
]

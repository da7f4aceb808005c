Object subclass: IsolateDebugFront [
    "The front of the Debugger in an isolate other than the main one. That Debugger takes its
     settings from the main isolate's, where each of its stops shows as a RemoteStop."

    isOwnShell [ ^false ]

    isDebugging: aProcess [ ^false ]

    noteFailure: anException [ ]

    noteReported: anException [ <hidden> ]

    noteEndOf: aProcess [ ]

    noteStop: aStop [
        | process reason frames cause |
        process := aStop process.
        reason := aStop reason.
        frames := aStop frames withIndexCollect: [:each :index | RemoteFrame like: each at: index in: process].
        cause := aStop cause.
        (IsolatePost current peerAt: 0)
            post: [:copy | [RemoteStop of: process for: reason by: copy frames: frames]]
            with: ((reason == #step and: [cause notNil]) ifTrue: [{RemoteFrame portable: cause first}] ifFalse: [cause])
    ]
]

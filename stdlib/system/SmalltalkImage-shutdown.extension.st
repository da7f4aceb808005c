SmalltalkImage extend [
    shutDown: status [
        "End the program as SIGTERM does: run the shutdown actions, and unwind every process."
        <hidden>
        self checkExit: status.
        Shutdown withStatus: status
    ]

    isShuttingDown [ ^Shutdown isUnderWay ]

    onShutdown: anAction [
        "On a signal to end, or shutDown:, the action is sent #value in a process of its own."
        self onShutdown: anAction stage: 1
    ]

    onShutdown: anAction stage: anInteger [
        "A stage starts when the lower ones are over. Servers finish their requests in stage 1."
        <hidden>
        anInteger isInteger ifFalse: [
            ^InvalidArgument signal: 'A stage is an Integer, not ' , anInteger briefDescription].
        Shutdown add: anAction stage: anInteger
    ]

    removeShutdownAction: anAction [ Shutdown remove: anAction ]
]

Error subclass: IsolateEnded [
    "The isolate that was to answer has been stopped or killed, or has failed."
]

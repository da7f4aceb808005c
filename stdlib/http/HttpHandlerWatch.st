Object subclass: HttpHandlerWatch [
    "What an HttpSweeper remembers of one exchange. `writesAtLeaving` is nil while the client is there."
    | exchange connection request since writesAtLeaving |

    HttpHandlerWatch class >> of: anExchange on: aConnection [
        ^self basicNew setExchange: anExchange connection: aConnection
    ]

    setExchange: anExchange connection: aConnection [
        exchange := anExchange.
        connection := aConnection.
        request := anExchange request.
        since := Time nanosecondClock
    ]

    check [
        "Reading a body and writing a response have time-outs of their own."
        <atomic>
        (connection exchange ~~ exchange or: [connection isBeingEnded]) ifTrue: [^self].
        (Debugger lastHeld: connection process) > since ifTrue: [^since := Time nanosecondClock].
        (exchange isWriting or: [connection isReadingBody]) ifTrue: [^self].
        self isOverdue ifTrue: [^connection endFor: #timeLimit].
        self isUnwanted ifTrue: [connection endFor: #clientLeft]
    ]

    "Private"

    isOverdue [
        | limit |
        (exchange isStreamed or: [exchange hasBegun]) ifTrue: [^false].
        limit := request timeLimit ifNil: [connection limits handlerTimeout].
        ^Time nanosecondClock - since >= (limit delayDuration * 1000000)
    ]

    isUnwanted [
        "A request that changes something is left to finish the change. A client may also have closed
         only its own direction, so it gets until the next look, and longer while a stream is written."
        | before |
        ((request isSafe or: [exchange isStreamed]) and: [request clientHasLeft]) ifFalse: [^false].
        before := writesAtLeaving.
        writesAtLeaving := exchange streamedWrites.
        ^before = writesAtLeaving and: [exchange isStreamed or: [connection isWaiting]]
    ]
]

Object subclass: Pipe [
    "A pipe of the operating system's: what its writer sends, its reader receives. Either end can
     be given to a Program.

     (Pipe new in: [:pipe | pipe writer send: 'a'; close. pipe reader receiveAll]) >>> #[97]"
    | reader writer |

    initialize [
        | ends |
        ends := Endpoint opening: [self primOpen].
        ends isInteger ifTrue: [
            ^PipeError signal: 'Cannot make a pipe: ' , (OSError for: ends) reason].
        reader := PipeReader onHandle: ends first.
        writer := PipeWriter onHandle: ends second
    ]

    reader [ ^reader ]
    writer [ ^writer ]

    close [
        reader close.
        writer close
    ]

    "Primitives"

    primOpen [
        <primitive: 'pipeOpen'>
        ^self primitiveFailed
    ]
]

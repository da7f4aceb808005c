Error subclass: WebSocketViolation [
    "The other end of a WebSocket has broken the protocol or a limit. It is closed with this code, and
     no program sees the error."
    | code |

    WebSocketViolation class >> code: anInteger [ ^self new setCode: anInteger; signal ]

    code [ ^code ]
    setCode: anInteger [ code := anInteger ]
]

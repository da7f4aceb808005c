Exception subclass: Exit [
    "Ends the program with a status, unless it is handled.

     ([Exit signalFailure] on: Exit do: [:exit | exit status]) >>> 1"
    | status |

    Exit class >> signalSuccess [ ^self signalSuccess: nil ]
    Exit class >> signalSuccess: text [ ^self success signal: text ]
    Exit class >> signalFailure [ ^self signalFailure: nil ]
    Exit class >> signalFailure: text [ ^self failure signal: text ]
    Exit class >> success [ ^self status: 0 ]
    Exit class >> failure [ ^self status: 1 ]
    Exit class >> status: anInteger [ ^self new status: anInteger ]

    status [ ^status ifNil: [1] ]
    status: anInteger [ status := anInteger ]
    isSuccess [ ^self status = 0 ]

    defaultAction [
        (self isSuccess or: [messageText isNil]) ifFalse: [Smalltalk writeError: messageText , String lf].
        Smalltalk exit: self status
    ]
]

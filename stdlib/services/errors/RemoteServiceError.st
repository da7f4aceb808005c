ServiceError subclass: RemoteServiceError [
    "A handler in another VM failed. Its error stays in the log there, and this has its class's name."
    | remoteClassName |

    RemoteServiceError class >> for: className [
        "The errors that every service has keep their classes."
        ^({ServiceOverloaded. ServiceStopped. UnknownOperation}
            detect: [:each | each name = className]
            ifNone: [^self new setRemoteClassName: className]) new
    ]

    remoteClassName [ ^remoteClassName ]

    setRemoteClassName: aString [ remoteClassName := aString ]
]

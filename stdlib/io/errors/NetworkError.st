Error subclass: NetworkError [
    "Something went wrong with a socket, or with finding a host."

    NetworkError class >> classFor: anOSError [
        | name |
        name := anOSError name.
        name = 'ECONNREFUSED' ifTrue: [^ConnectionRefused].
        name = 'ETIMEDOUT' ifTrue: [^ConnectionTimedOut].
        name = 'EADDRINUSE' ifTrue: [^AddressInUse].
        (#('ECONNRESET' 'ECONNABORTED' 'EPIPE' 'EBADF' 'ESHUTDOWN') includes: name) ifTrue: [
            ^ConnectionClosed].
        ^NetworkError
    ]
]

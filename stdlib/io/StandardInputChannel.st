PipeReader subclass: StandardInputChannel [
    "What Stdio stdin reads from: a terminal, a pipe or a file. It is opened by the first read."

    receiveUntil: deadline [
        handle ifNil: [self open].
        ^super receiveUntil: deadline
    ]

    "Private"

    open [
        | result |
        result := Endpoint opening: [self primOpen].
        result isInteger ifTrue: [^self fail: result doing: 'receive from'].
        handle := result
    ]

    peerDescription [ ^'standard input' ]

    reasonFor: anOSError [
        ^anOSError name = 'EBADF' ifTrue: ['It is not open for reading'] ifFalse: [anOSError reason]
    ]

    primOpen [
        <primitive: 'standardInputOpen'>
        ^self primitiveFailed
    ]
]

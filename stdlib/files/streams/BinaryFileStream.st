AbstractBinaryFileStream subclass: BinaryFileStream [
    "An open file on disk. The VM holds its buffer, and closes it if the program does not."
    | handle lastRefusal |

    setHandle: aNativeHandle [
        "Answer the stream to use. A named pipe has no handle, and needs a stream that can wait."
        handle := aNativeHandle ifNil: [^(NamedPipeStream on: file writable: isWritable) open]
    ]

    position [ ^self check: (self primPosition: handle) doing: 'seek in' ]
    size [ ^self check: (self primSize: handle) doing: self action ]
    flush [ isWritable ifTrue: [self check: (self primFlush: handle) doing: 'write'] ]
    sync [ isWritable ifTrue: [self check: (self primSync: handle) doing: 'write'] ]

    nextPut: aByte [
        (closed or: [isWritable not]) ifTrue: [self mustBeWritable].
        self check: (self primWrite: handle byte: aByte) doing: 'write'.
        ^aByte
    ]

    "Private"

    basicPeek [ ^self check: (self primPeek: handle) doing: 'read' ]
    basicPosition: offset [ self check: (self primSeek: handle to: offset) doing: 'seek in' ]
    basicTruncate: count [ self check: (self primTruncate: handle to: count) doing: 'write' ]
    basicClose [ self check: (self primClose: handle) doing: self action ]

    basicAbandon: hasWriterFailed [
        "A failure that has been signalled may be the very reason for leaving."
        | result |
        result := self primAbandon: handle failed: hasWriterFailed.
        result = lastRefusal ifFalse: [self check: result doing: 'write']
    ]

    basicRead: count into: buffer startingAt: start [
        ^self check: (self primRead: handle into: buffer startingAt: start count: count)
            doing: 'read'
    ]

    basicWrite: count from: bytes startingAt: start [
        self check: (self primWrite: handle from: bytes startingAt: start count: count)
            doing: 'write'
    ]

    action [ ^isWritable ifTrue: ['write'] ifFalse: ['read'] ]
    refuse [ ^self mustBeOpen; primitiveFailed ]

    check: result doing: action [
        (OSError isRefusal: result) ifFalse: [^result].
        ^OSError check: (lastRefusal := result) on: file doing: action
    ]

    "Primitives"

    primRead: aHandle into: buffer startingAt: start count: count [
        <primitive: 'fileRead'>
        ^FileException signalOn: file doing: 'read'
            reason: 'The buffer must be a ByteArray that can be changed'
    ]

    primWrite: aHandle byte: aByte [
        <primitive: 'fileWriteByte'>
        super nextPut: aByte.
        ^1
    ]

    primWrite: aHandle from: bytes startingAt: start count: count [
        <primitive: 'fileWrite'>
        ^self refuse
    ]

    primPeek: aHandle [
        <primitive: 'filePeek'>
        ^self refuse
    ]

    primPosition: aHandle [
        <primitive: 'filePosition'>
        ^self refuse
    ]

    primSeek: aHandle to: offset [
        <primitive: 'fileSeek'>
        ^self refuse
    ]

    primSize: aHandle [
        <primitive: 'fileSize'>
        ^self refuse
    ]

    primTruncate: aHandle to: count [
        <primitive: 'fileTruncate'>
        ^self refuse
    ]

    primFlush: aHandle [
        <primitive: 'fileFlush'>
        ^self refuse
    ]

    primSync: aHandle [
        <primitive: 'fileSync'>
        ^self refuse
    ]

    primAbandon: aHandle failed: aBoolean [
        <primitive: 'fileAbandon'>
        ^self refuse
    ]

    primClose: aHandle [
        <primitive: 'fileClose'>
        ^self refuse
    ]
]

AbstractBinaryFileStream subclass: BinaryFileStream [
    "An open file on disk. The VM holds its buffer, and closes it if the program does not. Whatever
     may wait for the disk is done on a worker thread, and large reads and writes go in pieces."
    | handle lastRefusal turn |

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

    buffered [ ^BufferedFileReadStream on: self ]

    basicPeek [
        | byte |
        [(byte := self primPeek: handle) == false] whileTrue: [self fetch: 1].
        ^self check: byte doing: 'read'
    ]

    basicPosition: offset [
        self check: (self afterWriters: [self primSeek: handle to: offset]) doing: 'seek in'
    ]

    basicTruncate: count [
        self check: (self afterWriters: [self primTruncate: handle to: count]) doing: 'write'
    ]

    basicClose [ self check: (self surely: [self primClose: handle]) doing: self action ]

    basicAbandon: hasWriterFailed [
        "A failure that has been signalled may be the very reason for leaving."
        | result |
        result := self surely: [self primAbandon: handle failed: hasWriterFailed].
        result = lastRefusal ifFalse: [self check: result doing: 'write']
    ]

    basicRead: count into: buffer startingAt: start [
        "A short read would pass for the end of the file, so a failure after some bytes puts them back."
        | done got |
        done := 0.
        [done < count] whileTrue: [
            got := self primRead: handle into: buffer startingAt: start + done count: count - done.
            got == 0 ifTrue: [^done].
            got == false ifTrue: [got := self primFetch: handle count: count - done].
            got < 0 ifTrue: [
                (done = 0 or: [(self stepBack: done)]) ifFalse: [^done].
                ^self check: got doing: 'read'].
            done := done + got].
        ^done
    ]

    readAtHandInto: buffer [ ^self primRead: handle into: buffer startingAt: 1 count: buffer size ]

    basicWrite: count from: bytes startingAt: start [
        (self primWrite: handle from: bytes startingAt: start count: count) == false ifFalse: [^self].
        self check: (self turn critical: [
            [self primReserve: handle as: true. self writePieces: count from: bytes startingAt: start]
                ensure: [self primReserve: handle as: false]]) doing: 'write'
    ]

    writePieces: count from: bytes startingAt: start [
        "Answer 0 or a refusal."
        | done taken |
        done := 0.
        [taken := self primWritePiece: handle from: bytes startingAt: start + done count: count - done.
         taken == false ifTrue: [taken := self primMakeRoom: handle].
         taken < 0 ifTrue: [^taken].
         (done := done + taken) < count] whileTrue.
        ^0
    ]

    fetch: count [ self check: (self primFetch: handle count: count) doing: 'read' ]

    stepBack: count [
        | offset |
        offset := self primPosition: handle.
        ^offset >= count and: [(self primSeek: handle to: offset - count) = 0]
    ]

    turn [
        <atomic>
        ^turn ifNil: [turn := Mutex new]
    ]

    afterWriters: aBlock [
        <hidden>
        ^turn ifNil: [aBlock value] ifNotNil: [turn critical: aBlock]
    ]

    surely: aBlock [
        "Closing may wait for its turn, and must still happen if that wait is cut short."
        <hidden>
        ^[self afterWriters: aBlock] ifCurtailed: [self afterWriters: aBlock]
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
        self mustBeOpen.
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

    primWritePiece: aHandle from: bytes startingAt: start count: count [
        <primitive: 'fileWritePiece'>
        ^self refuse
    ]

    primReserve: aHandle as: aBoolean [
        <primitive: 'fileReserve'>
        ^self refuse
    ]

    primMakeRoom: aHandle [
        <primitive: 'fileMakeRoom'>
        ^self refuse
    ]

    primFetch: aHandle count: count [
        <primitive: 'fileFetch'>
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

Endpoint subclass: Channel [
    "Carries bytes, in whatever pieces the system likes. Its streams add lines and text.

     A subclass defines peerDescription, and may choose the errors that it raises."
    | unread |

    Channel class >> onFile: aReference writing: aBoolean [
        "Open a file without blocking. A named pipe cannot be written until it has a reader, and
         nothing tells when one comes."
        | result |
        [result := self opening: [self primOpen: aReference fullName writing: aBoolean].
         (OSError is: result named: 'ENXIO') and: [aReference entry isPipe]]
            whileTrue: [(Delay forMilliseconds: 10) wait].
        OSError check: result on: aReference doing: (aBoolean ifTrue: ['write'] ifFalse: ['read']).
        ^self onHandle: result
    ]

    Channel class >> primOpen: name writing: aBoolean [
        <primitive: 'channelOpenPath'>
        ^DiskStore new badName: name
    ]

    "Receiving"

    receive [
        "Wait for bytes, and answer those that have come. They are none only at the end."
        ^self receiveUntil: nil
    ]

    receiveUntil: deadline [
        "Answer nil if nothing has come by the deadline. After a stall the timer fires first, though
         bytes came in time, so look once more."
        <atomic>
        | result |
        unread ifNotNil: [^self takeUnread].
        result := self primReceive: handle until: deadline.
        result == false ifTrue: [
            (result := self primReceive: handle until: deadline) == false ifTrue: [^nil]].
        ^result isInteger ifTrue: [self fail: result doing: 'receive from'] ifFalse: [result]
    ]

    receiveWithin: aDuration [ ^self receiveUntil: (Endpoint deadlineAfter: aDuration) ]

    receiveAll [
        "Answer every byte up to the end."
        ^self receiveAllUntil: nil
    ]

    receiveAllUntil: deadline [
        "Answer nil if the end has not come by the deadline. What has come then waits for the next."
        | pieces isWhole |
        pieces := OrderedCollection new.
        isWhole := false.
        [isWhole := self receiveInto: pieces until: deadline]
            ensure: [isWhole ifFalse: [self putBack: pieces]].
        isWhole ifFalse: [^nil].
        ^self join: pieces
    ]

    "Sending"

    send: data [
        "Wait until the system has all of a ByteArray, or of a String as UTF-8. Sends from several
         processes never interleave."
        self send: data until: nil
    ]

    send: data until: deadline [
        "Answer false if the deadline comes first. Data that has begun to go out still follows
         whole, unless the receiver is closed."
        ^self sent: ((self primSend: handle data: data until: deadline)
            ifNil: [self primFlush: handle until: deadline])
    ]

    send: data within: aDuration [ ^self send: data until: (Endpoint deadlineAfter: aDuration) ]

    closeWrite [
        "Let the other end see the end, after all that has been sent. This never waits."
        self primEndOutput: handle
    ]

    "Streams. Each has a buffer of its own, so make only one for each direction."

    binaryReadStream [ ^ChannelReadStream on: self ]
    binaryWriteStream [ ^BufferedChannelWriteStream on: (ChannelWriteStream on: self) ]
    readStream [ ^ZnCharacterReadStream on: self binaryReadStream ]
    writeStream [ ^ZnCharacterWriteStream on: self binaryWriteStream ]

    "Private"

    peerDescription [ ^self subclassResponsibility ]
    errorClass [ ^PipeError ]
    errorClassFor: anOSError [ ^self errorClass ]
    timeoutClass [ ^self errorClass ]

    join: pieces [
        | all |
        all := ByteArray new: (pieces inject: 0 into: [:sum :each | sum + each size]).
        pieces inject: 0 into: [:done :each |
            all replaceFrom: done + 1 to: done + each size with: each startingAt: 1.
            done + each size].
        ^all
    ]

    receiveInto: pieces until: deadline [
        "Answer whether the end came."
        [self receiveOneInto: pieces until: deadline] whileTrue: [
            pieces last isEmpty ifTrue: [pieces removeLast. ^true].
            (unread isNil and: [deadline notNil and: [Time nanosecondClock > deadline]])
                ifTrue: [^false]].
        ^false
    ]

    receiveOneInto: pieces until: deadline [
        <atomic>
        pieces add: ((self receiveUntil: deadline) ifNil: [^false]).
        ^true
    ]

    putBack: pieces [
        <atomic>
        unread ifNotNil: [pieces addAll: unread].
        pieces ifNotEmpty: [unread := pieces]
    ]

    hasPeerEnded [
        "Never wait. Bytes that come before the end are kept for the next read, up to a few pieces."
        <atomic>
        | result |
        [unread isNil or: [unread size < 4]] whileTrue: [
            result := self primReceive: handle until: Time nanosecondClock.
            result == false ifTrue: [^false].
            (result isInteger or: [result isEmpty]) ifTrue: [^true].
            (unread ifNil: [unread := OrderedCollection new]) addLast: result].
        ^false
    ]

    takeUnread [
        | bytes |
        bytes := unread removeFirst.
        unread isEmpty ifTrue: [unread := nil].
        ^bytes
    ]

    offer: data until: deadline [
        "Answer whether the channel has taken the data, which then goes out as there is room. What is
         large is not copied, so this waits for it, lest the caller change it meanwhile."
        ^self sent: ((self primSend: handle data: data until: deadline) ifNil: [
            data size > 65536 ifTrue: [self primFlush: handle until: deadline].
            true])
    ]

    flushUntil: deadline [ ^self sent: (self primFlush: handle until: deadline) ]

    sent: result [
        ^result isInteger ifTrue: [self fail: result doing: 'send to'] ifFalse: [result]
    ]

    fail: refusal doing: action [
        | error |
        error := OSError for: refusal.
        ^self raise: (self errorClassFor: error) doing: action because: (self reasonFor: error)
    ]

    reasonFor: anOSError [
        anOSError name = 'EBADF' ifTrue: [^'This end has been closed'].
        anOSError name = 'ESHUTDOWN' ifTrue: [^'This end has been closed for writing'].
        ^anOSError reason
    ]

    timeOutDoing: action [
        ^self raise: self timeoutClass doing: action because: 'The time allowed has run out'
    ]

    raise: errorClass doing: action because: reason [
        ^errorClass signal: 'Cannot ' , action , ' ' , self peerDescription , ': ' , reason
    ]

    "Primitives"

    primReceive: aHandle until: deadline [
        <primitive: 'channelReceive'>
        ^self refuseDeadline: deadline
    ]

    primSend: aHandle data: data until: deadline [
        <primitive: 'channelSend'>
        (data isString or: [data isKindOf: ByteArray]) ifTrue: [^self refuseDeadline: deadline].
        ^InvalidArgument signal:
            'Only a String or a ByteArray can be sent, not ' , data briefDescription
    ]

    primFlush: aHandle until: deadline [
        <primitive: 'channelFlush'>
        ^self primitiveFailed
    ]

    primEndOutput: aHandle [
        <primitive: 'channelEndOutput'>
        ^self primitiveFailed
    ]
]

Object subclass: Endpoint [
    "Something of the operating system's that processes wait on, such as a socket or a pipe. Only
     the process that waits is blocked. Closing it wakes those that wait, and the collector closes
     one that nothing refers to.

     A deadline is a time on Time nanosecondClock, or nil for none."
    | handle |

    Endpoint class >> new [
        ^IllegalOperation signal: self name , ' has no use for new: see its class comment'
    ]

    Endpoint class >> onHandle: aNativeHandle [ ^self basicNew setHandle: aNativeHandle ]

    Endpoint class >> opening: aBlock [
        "Endpoints and files that nobody closed may hold every descriptor, until a collection finds them."
        | result |
        result := aBlock value.
        (OSError is: result named: 'EMFILE') ifFalse: [^result].
        Smalltalk garbageCollect.
        self awaitClosingOfFiles.
        ^aBlock value
    ]

    Endpoint class >> awaitClosingOfFiles [
        <primitive: 'fileAwaitClosing'>
        ^self primitiveFailed
    ]

    Endpoint class >> deadlineAfter: aDurationOrNil [
        aDurationOrNil ifNil: [^nil].
        (aDurationOrNil respondsTo: #asDelay) ifFalse: [
            ^InvalidArgument signal:
                'A time-out is a Duration or nil, not ' , aDurationOrNil briefDescription].
        ^aDurationOrNil asDelay deadline
    ]

    setHandle: aNativeHandle [ handle := aNativeHandle ]

    isOpen [ ^self primIsOpen: handle ]

    close [
        "This never waits, and does nothing the second time."
        self primClose: handle
    ]

    closeAfter: aBlock [
        "Answer the value of aBlock, which is given the receiver. Close that whatever happens."
        ^[aBlock cull: self] ensure: [self close]
    ]

    "Private"

    handle [ ^handle ]

    refuseDeadline: anObject [
        (anObject isNil or: [anObject class == SmallInteger]) ifTrue: [^self primitiveFailed].
        ^InvalidArgument signal:
            'A deadline is a time on Time nanosecondClock or nil, not ' , anObject briefDescription
    ]

    "Primitives"

    primIsOpen: aHandle [
        <primitive: 'channelIsOpen'>
        ^self primitiveFailed
    ]

    primClose: aHandle [
        <primitive: 'channelClose'>
        ^self primitiveFailed
    ]
]

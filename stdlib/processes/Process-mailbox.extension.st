Process extend [
    "Sending"

    send: anObject [
        "Put the object itself, not a copy, in the mailbox. This waits only while that is at its
         limit, and does nothing if the process has ended."
        <primitive: 'mailboxSend'>
        self send: anObject until: nil
    ]

    mailboxLimit [
        "Answer nil if there is none."
        <primitive: 'mailboxLimit'>
        ^self primitiveFailed
    ]

    mailboxLimit: anIntegerOrNil [
        "Make senders wait while the mailbox has that many messages.

         ([Process receive] newProcess mailboxLimit: 10) mailboxLimit >>> 10"
        <primitive: 'mailboxSetLimit'>
        <hidden>
        ^InvalidArgument signal: 'The limit of a mailbox is nil, or an integer from 1 to 4294967294, not '
            , anIntegerOrNil briefDescription
    ]

    mailboxSize [
        <primitive: 'mailboxSize'>
        ^self primitiveFailed
    ]

    "Receiving, in the running process"

    Process class >> receive [
        "Take the oldest message, and wait if there is none.

         (Processor activeProcess send: 7; yourself) class receive >>> 7"
        <primitive: 'mailboxReceive'>
        ^self primitiveFailed
    ]

    Process class >> receive: guard [
        "Take the oldest message that the guard accepts. The others keep their order, and the guard
         sees each of them once. It has a loop of its own to keep a parked stack small."
        | id |
        id := 0.
        [id := self messageAfter: id until: nil. self test: id with: guard] whileFalse.
        ^self takeMessage: id
    ]

    Process class >> receive: guard timeout: aDuration ifNone: aBlock [
        "(Process receive: [:any | true] timeout: 0 seconds ifNone: [#none]) >>> #none"
        ^self receive: guard after: 0 timeout: aDuration ifNone: aBlock
    ]

    Process class >> mailboxMark [
        "Answer a mark for receive:after:. Take one before sending a request, and the reply is found
         without a look at any older message."
        <primitive: 'mailboxMark'>
        ^self primitiveFailed
    ]

    Process class >> receive: guard after: mark [
        ^self takeMessage: (self find: guard after: mark until: nil)
    ]

    Process class >> receive: guard after: mark timeout: aDuration ifNone: aBlock [
        "A timeout of nil is for ever."
        ^(self find: guard after: mark until: (aDuration ifNotNil: [self deadlineIn: aDuration]))
            ifNil: [Processor activeProcess noteReceiveTimedOut. aBlock value]
            ifNotNil: [:id | self takeMessage: id]
    ]

    "Private"

    send: anObject until: deadline [
        "Answer false if there was no room in time. A sender that is woken for some room uses it
         before it takes an interrupt, or the others would not hear of it."
        <atomic>
        <hidden>
        [(self awaitRoomUntil: deadline) ifNil: [self deliver: anObject. ^true]] whileTrue.
        ^false
    ]

    awaitRoomUntil: deadline [
        <primitive: 'mailboxAwaitRoom'>
        <hidden>
        ^self primitiveFailed
    ]

    deliver: anObject [
        "Send it whatever the limit."
        <primitive: 'mailboxDeliver'>
        ^self primitiveFailed
    ]

    noteReceiveTimedOut [ "This is for a subclass that must know when mail may be on its way." ]

    Process class >> deadlineIn: aDuration [
        <hidden>
        aDuration ifNil: [^nil].
        (aDuration respondsTo: #asDelay) ifFalse: [
            ^InvalidArgument signal:
                'A timeout is a Duration, such as 50 milliSeconds, not ' , aDuration briefDescription].
        ^aDuration asDelay deadline
    ]

    Process class >> find: guard after: mark until: deadline [
        "Answer the id of the message, or nil at the deadline."
        <hidden>
        | id |
        id := mark.
        [(id := self messageAfter: id until: deadline) == false] whileFalse: [
            (self test: id with: guard) ifTrue: [^id]].
        ^nil
    ]

    Process class >> messageAfter: id until: deadline [
        <primitive: 'mailboxNextAfter'>
        <hidden>
        ^self errorMark: id
    ]

    Process class >> errorMark: anObject [
        <hidden>
        ^InvalidArgument signal:
            'A mark comes from Process mailboxMark. This is ' , anObject briefDescription
    ]

    Process class >> test: id with: guard [
        <primitive: 'mailboxTest'>
        <hidden>
        ^self test: id with: [:message | guard value: message]
    ]

    Process class >> takeMessage: id [
        <primitive: 'mailboxTake'>
        <hidden>
        ^self error: 'The guard itself received the message that it accepted'
    ]
]

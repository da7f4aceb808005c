Object subclass: ProcessCall [
    "What Process>>call: puts in a mailbox: a message whose sender waits for a reply. Any process
     may give the reply. A second one, or one that comes too late, is dropped. An Exception that
     comes too late is reported, as in a promise that nobody asks.

     ([Process receive in: [:call | call reply: call message + 1]] spawn call: 2) >>> 3"
    | message caller answer |

    ProcessCall class >> message: anObject [ ^self basicNew setMessage: anObject ]

    setMessage: anObject [
        message := anObject.
        caller := Processor activeProcess.
        answer := Promise new
    ]

    message [ ^message ]

    caller [ ^caller ]

    reply: anObject [ answer resolveWith: anObject ]

    rejectWith: reason [
        "Make the call signal an error, as a rejected Promise does."
        answer rejectWith: reason
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: message briefDescription; nextPutAll: ' from '.
        aStream print: caller; nextPut: $)
    ]

    "Private"

    sendTo: callee timeout: aDelay [
        <hidden>
        | deadline |
        callee == caller ifTrue: [
            ^IllegalOperation signal: 'A process cannot call itself: it would wait for ever'].
        deadline := aDelay ifNotNil: [aDelay deadline].
        [callee addExitWatcher: self.
         (callee send: self until: deadline) ifTrue: [answer waitUntilSettledOr: deadline]]
            ensure: [callee removeExitWatcher: self].
        answer isPending ifTrue: [
            ^TimedOut
                signal: callee printString , ' had not replied to ' , message briefDescription
                after: aDelay].
        ^answer value
    ]

    noteExit: anExit [ answer rejectWith: (CalleeEnded for: anExit) noting: nil ]
]

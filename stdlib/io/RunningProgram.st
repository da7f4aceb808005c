Object subclass: RunningProgram [
    "A child program that has been started. Waiting for it blocks only the process that waits. It
     runs on if it is forgotten, and leaves no zombie.

     (Program command: #('sleep' '60')) start kill wait exitSignal >>> #KILL"
    | program handle pipes |

    RunningProgram class >> program: aProgram handle: aNativeHandle pipes: anArray [
        ^self new setProgram: aProgram handle: aNativeHandle pipes: anArray
    ]

    RunningProgram class >> nameOfSignal: number [
        "(RunningProgram nameOfSignal: 15) >>> #TERM"
        ^(self primSignalName: number) ifNil: [number] ifNotNil: [:name | name asSymbol]
    ]

    RunningProgram class >> numberOfSignal: signal [
        ^(1 to: 64)
            detect: [:each | each = signal or: [(self nameOfSignal: each) = signal]]
            ifNone: [InvalidArgument signal: 'There is no signal ' , signal briefDescription]
    ]

    RunningProgram class >> primSignalName: number [
        <primitive: 'programSignalName'>
        ^nil
    ]

    setProgram: aProgram handle: aNativeHandle pipes: anArray [
        program := aProgram.
        handle := aNativeHandle.
        pipes := anArray
    ]

    program [ ^program ]

    pid [
        "Answer the operating system's number for it."
        ^self primPid: handle
    ]

    "Our ends of its pipes. Each is nil if the stream goes elsewhere."

    stdin [ ^pipes first ]
    stdout [ ^pipes second ]
    stderr [ ^pipes third ]
    close [ pipes do: [:each | each ifNotNil: [each close]] ]

    "Waiting"

    isRunning [ ^(self primEnding: handle) isNil ]

    wait [
        "Answer a ProgramResult with no output. A program cannot end while a pipe that it writes to
         is full, so read those first, or use finish."
        ^self waitUntil: nil
    ]

    waitWithin: aDuration [
        "Answer nil if it is still running by then."
        ^self waitUntil: (Endpoint deadlineAfter: aDuration)
    ]

    finish [
        "End its input, gather the rest of its output, wait for it, and answer a ProgramResult."
        ^self finishWith: nil within: nil
    ]

    "Signalling, which does nothing once it has ended"

    terminate [ self sendSignal: #TERM ]
    kill [ self sendSignal: #KILL ]

    sendSignal: aNameOrNumber [
        "A name has no SIG in front: #HUP."
        self checkSignal: (self primSignal: handle with: (self class numberOfSignal: aNameOrNumber))
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: program name; nextPutAll: ', pid '; print: self pid; nextPut: $)
    ]

    "Private"

    killAll [ self checkSignal: (self primKillAll: handle) ]

    checkSignal: result [
        result = 0 ifFalse: [
            ProgramError signal:
                'Cannot signal ' , program name printString , ': ' , (OSError for: result) reason]
    ]

    waitUntil: deadline [
        self primAwaitEnd: handle until: deadline.
        ^(self primEnding: handle) ifNotNil: [:ending | ProgramResult of: program ending: ending]
    ]

    finishWith: input within: aDuration [
        "Each pipe is served by a process of its own, since any of them may fill up."
        | deadline output errors errorReader |
        deadline := Endpoint deadlineAfter: aDuration.
        ^[self inBackground: [self feed: input].
          errorReader := self inBackground: [errors := self drain: self stderr until: deadline].
          output := self drain: self stdout until: deadline.
          errorReader join.
          ((output isNil or: [errors isNil]) ifFalse: [self waitUntil: deadline])
              ifNil: [self giveUpAfter: aDuration]
              ifNotNil: [:result | self close. result setOutput: output errorOutput: errors]]
            ifCurtailed: [self killAll; close]
    ]

    inBackground: aBlock [
        "A program need not read its input, and closing the pipes is what ends these processes."
        ^[aBlock on: PipeError do: [:error | error return]] forkNamed: 'pipe of ' , program name
    ]

    feed: input [
        self stdin ifNotNil: [:pipe | pipe closeAfter: [input ifNotNil: [pipe send: input]]]
    ]

    drain: pipe until: deadline [
        (pipe notNil and: [pipe isOpen]) ifFalse: [^ByteArray new].
        ^pipe receiveAllUntil: deadline
    ]

    giveUpAfter: aDuration [
        | result hasSurvivor |
        result := self killAll; wait.
        hasSurvivor := self isOutputHeldOpen.
        aDuration ifNil: [
            ^ProgramError signal: 'Cannot read all that ' , program name printString , ' wrote'].
        ^ProgramTimedOut signal: (self describe: result) , ' after '
            , aDuration asDelay delayDuration rounded printString , ' ms'
            , (hasSurvivor
                ifTrue: ['. Something that it started is out of reach, and still runs']
                ifFalse: [''])
    ]

    describe: aResult [
        aResult exitSignal == #KILL ifTrue: [
            ^program name printString , ' was killed: it had not finished'].
        ^aResult summary , ', but its output was still open'
    ]

    isOutputHeldOpen [
        "Those that have been killed need a moment to let go."
        | deadline |
        deadline := Endpoint deadlineAfter: 2 seconds.
        ^pipes allButFirst anySatisfy: [:pipe | (self drain: pipe until: deadline) isNil]
    ]

    "Primitives"

    primPid: aHandle [
        <primitive: 'programPid'>
        ^self primitiveFailed
    ]

    primEnding: aHandle [
        <primitive: 'programEnding'>
        ^self primitiveFailed
    ]

    primAwaitEnd: aHandle until: deadline [
        <primitive: 'programAwaitEnd'>
        ^self primitiveFailed
    ]

    primKillAll: aHandle [
        <primitive: 'programKillAll'>
        ^self primitiveFailed
    ]

    primSignal: aHandle with: number [
        <primitive: 'programSignal'>
        ^self primitiveFailed
    ]
]

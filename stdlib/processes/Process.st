Object subclass: Process [
    "A thread of control inside the VM. The highest priority that is ready always runs. A forked
     process gives way to its equals only when it waits or yields, and a spawned one also when its
     time slice is over. The VM knows the first eight instance variables.

     [1] newProcess isSuspended >>> true"
    | firstWaiter tableIndex name pid ties outcome locals route interrupts inheritance |

    Process class >> for: aBlock priority: anInteger [
        <hidden>
        ^self new prepare: aBlock priority: anInteger
    ]

    Process class >> mourn: ephemerons [
        "The VM starts a process here after a collection has fired some ephemerons."
        ephemerons do: [:each |
            [each mourn] on: Error do: [:error | Smalltalk writeError: error stackReport]]
    ]

    "Accessing"

    pid [ ^pid ]

    name [
        "Answer the name, or else the place that started the process."
        <primitive: 'processLabel'>
        ^name ifNil: ['']
    ]

    name: aString [ self setName: aString asString ]

    route: aStringOrNil [
        "Say which kind of request the process is serving from now on, or that it is done. A
         profile shows that work under the route, in the place of the process's name."
        <primitive: 'processSetRoute'>
        <hidden>
        ^InvalidArgument signal: 'A route is a String or nil, not ' , aStringOrNil briefDescription
    ]

    setName: aString [
        <primitive: 'processSetName'>
        <hidden>
        name := aString
    ]

    priority [
        "Answer the process's own priority, whatever it inherits through a Mutex."
        <atomic>
        ^inheritance ifNil: [self effectivePriority] ifNotNil: [inheritance ownPriority]
    ]

    priority: anInteger [
        <atomic>
        <hidden>
        (inheritance notNil and: [self isPriority: anInteger])
            ifTrue: [inheritance ownPriority: anInteger]
            ifFalse: [self effectivePriority: anInteger]
    ]

    effectivePriority [
        "Answer the priority at which it runs: its own, or that of a process that it holds up."
        <primitive: 'processPriority'>
        ^Processor userSchedulingPriority
    ]

    state [
        "Answer #running, #ready, #waiting, #suspended or #terminated."
        <primitive: 'processState'>
        ^self primitiveFailed
    ]

    isActiveProcess [ ^self state == #running ]

    isSuspended [ ^self state == #suspended ]

    isTerminated [ ^self state == #terminated ]

    isAlive [
        <primitive: 'processIsAlive'>
        ^self primitiveFailed
    ]

    isTerminating [
        "Answer whether the process has been told to end, or has failed, and is still unwinding."
        <primitive: 'processIsTerminating'>
        ^self primitiveFailed
    ]

    isMain [
        "Answer whether the program ends when this process does."
        <primitive: 'processIsMain'>
        ^self primitiveFailed
    ]

    exitReason [
        "Answer nil while the process lives, and then #normal, #terminated, #killed, the Exception
         that ended it, or what exit: was given.

         [1] fork join exitReason >>> #normal"
        ^self isAlive ifFalse: [outcome ifNil: [#normal]]
    ]

    effectiveProcess [ ^self ]

    stackReport [
        "Answer a line for each call that is under way."
        <primitive: 'processStack'>
        <hidden>
        ^''
    ]

    Process class >> pidsInIsolate [
        "A pid has its isolate in its high bits."
        ^1 << 40
    ]

    Process class >> print: aPid on: aStream [
        aStream nextPut: $<; print: (aPid ifNil: [0]) // Process pidsInIsolate; nextPut: $..
        aStream print: (aPid ifNotNil: [aPid \\ Process pidsInIsolate]); nextPutAll: '.0>'
    ]

    printOn: aStream [
        Process print: pid on: aStream.
        name ifNotNil: [aStream space; nextPutAll: name]
    ]

    "Changing state"

    beSliced [
        "Take turns with equals, as a spawned process does."
        <primitive: 'processBeSliced'>
        ^self primitiveFailed
    ]

    resume [
        <primitive: 'processResume'>
        ^self primitiveFailed
    ]

    suspend [
        "A process that is waiting goes back to its wait when it is resumed."
        <primitive: 'processSuspend'>
        ^self primitiveFailed
    ]

    terminate [
        "Stop the process, and return once its ensure: blocks have run, just above the sender's
         priority. One that it is already running finishes first."
        <hidden>
        self noteTerminator; beginTermination.
        self join
    ]

    join [
        "Wait until the process has ended."
        self joinUntil: nil
    ]

    joinWithin: aDuration [
        "Answer whether the process ended in time."
        ^self joinUntil: (Process deadlineIn: aDuration)
    ]

    interruptWith: aBlock [
        "Make the process evaluate the block next, on top of whatever it is doing."
        <atomic>
        interrupts := (interrupts ifNil: [#()]) copyWith: aBlock.
        self requestInterrupt; noteInterrupt
    ]

    signalException: anException [
        "Signal the exception on top of whatever the process is doing. If a handler resumes, a wait
         that was under way goes on."
        <hidden>
        self isActiveProcess ifTrue: [^anException signal].
        RemoteSignal signal: anException in: self
    ]

    "Process-local values"

    localAt: key ifAbsent: aBlock [
        ^locals ifNil: [aBlock value] ifNotNil: [locals at: key ifAbsent: aBlock]
    ]

    localAt: key put: aValue [ ^self locals at: key put: aValue ]

    locals [ ^locals ifNil: [locals := IdentityDictionary new] ]

    shareLocalsOf: aProcess [ locals := aProcess locals ]

    removeLocal: key [ locals ifNotNil: [locals removeKey: key ifAbsent: [nil]] ]

    "Private: sent by the VM"

    serveInterrupts [
        <hidden>
        self takeInterrupt ifNotNil: [:next | next value]
    ]

    stackOverflowed [
        <hidden>
        Smalltalk watchForOverrun: self.
        StackOverflow signal: 'The calls are nested too deeply. Is there an endless recursion?'
    ]

    heapExhausted [
        <hidden>
        Smalltalk watchForOverrun: self.
        ^OutOfMemory signal: 'The heap may not grow past '
            , (Smalltalk maxHeap // 1048576) printString
            , ' MB. Hold on to less, or raise --max-heap'
    ]

    beginTermination [
        "The primitive fails for the running process, if its stack is deep."
        <primitive: 'processTerminate'>
        <hidden>
        ([self deferTerminationToCleanup] ifCurtailed: [self beginTermination])
            ifFalse: [self continueUnwindingTo: nil answering: nil]
    ]

    "Private"

    deferTerminationToCleanup [
        "Answer whether a cleanup is running, after which the running process will end."
        <primitive: 'deferTerminationToCleanup'>
        <hidden>
        ^self primitiveFailed
    ]

    takeInterrupt [
        "An interrupt may never return, so each of the others needs a request of its own."
        <atomic>
        | next |
        interrupts ifNil: [^nil].
        next := interrupts first.
        interrupts := interrupts size > 1 ifTrue: [interrupts allButFirst].
        interrupts ifNotNil: [self requestInterrupt].
        ^next
    ]

    beMain [
        "Answer the process that was the main one, or nil."
        <primitive: 'processBeMain'>
        ^self primitiveFailed
    ]

    joinUntil: deadline [
        <primitive: 'processJoinUntil'>
        ^self primitiveFailed
    ]

    doom: reason asFailure: aBoolean [
        "Unwind when next run. Answer false if the process is on its way out already."
        <primitive: 'processDoom'>
        <hidden>
        ^self primitiveFailed
    ]

    requestInterrupt [
        <primitive: 'processInterrupt'>
        ^self primitiveFailed
    ]

    prepare: aBlock priority: anInteger [
        <hidden>
        self create: aBlock priority: anInteger.
        Processor activeProcess bequeathVariablesTo: self
    ]

    create: aBlock priority: anInteger [
        <primitive: 'processCreate'>
        <hidden>
        aBlock isBlock ifFalse: [^self error: 'A process runs a block'].
        aBlock numArgs = 0 ifFalse: [^aBlock wrongArgumentCount: 0].
        pid ifNotNil: [^self error: 'This process has been started already'].
        ^self errorPriority: anInteger
    ]

    effectivePriority: anInteger [
        <primitive: 'processSetPriority'>
        <hidden>
        ^self errorPriority: anInteger
    ]

    isPriority: anObject [
        ^anObject isInteger and: [anObject between: Processor lowestPriority and: Processor highestPriority]
    ]

    errorPriority: anObject [
        <hidden>
        ^self error: 'A priority is an integer from 10 to 80, not ' , anObject printString
    ]
]

Object subclass: Isolate [
    "A VM on a thread of its own, with this program's code and a heap of its own. Whatever goes from
     one isolate to another is copied. This object only names one, so it can be sent too.

     Isolate current isMain >>> true"
    | id |

    Isolate class >> start [
        <hidden>
        ^self startWithMaxHeap: self usualMaxHeap
    ]

    Isolate class >> startWithMaxHeap: bytes [
        <hidden>
        ^self withId: (IsolatePost current startIsolate: bytes)
    ]

    Isolate class >> current [ ^self withId: Smalltalk isolateId ]

    Isolate class >> main [ ^self withId: 0 ]

    Isolate class >> all [
        "Answer those that are running, oldest first."
        ^IsolatePost livingIds collect: [:each | self withId: each]
    ]

    Isolate class >> coreCount [
        "Answer how many cores this program may use."
        ^Module coreCount
    ]

    Isolate class >> onEachCore: aBlock [
        "Evaluate the block in a new isolate for each core, and wait for the Array of its values. The
         block may take its number, from 1."
        <hidden>
        ^(IsolateTeam of: self coreCount) run: aBlock
    ]

    "Accessing"

    id [ ^id ]

    isMain [ ^id = 0 ]

    isRunning [ ^IsolatePost livingIds includes: id ]

    = anObject [ ^anObject class == self class and: [anObject id = id] ]

    hash [ ^id hash ]

    printOn: aStream [ aStream nextPutAll: 'Isolate '; print: id ]

    "Running code"

    promise: aBlock [
        "Evaluate a copy of the block there, and answer a Promise of a copy of its value."
        <hidden>
        self check: aBlock.
        ^self isCurrent ifTrue: [aBlock promise] ifFalse: [self peer promise: aBlock]
    ]

    spawn: aBlock [
        "Answer the new process. It takes messages, calls, links and monitors as a local one does."
        <hidden>
        self check: aBlock.
        ^self isCurrent ifTrue: [aBlock spawn] ifFalse: [self peer spawn: aBlock linkedTo: nil named: nil]
    ]

    spawnLink: aBlock [
        <hidden>
        self check: aBlock.
        ^self isCurrent
            ifTrue: [aBlock spawnLink]
            ifFalse: [self peer spawn: aBlock linkedTo: Processor activeProcess named: nil]
    ]

    "Ending"

    stop [
        "Run its shutdown actions, unwind its processes, and return when it has ended."
        <hidden>
        self checkCanEnd; beginStop; join
    ]

    kill [
        "End it at once, with no unwinding, and return when it has ended."
        <hidden>
        self checkCanEnd.
        IsolatePost kill: id.
        self join
    ]

    join [
        "Wait until it has ended."
        self joinUntil: nil
    ]

    "Private"

    Isolate class >> withId: anInteger [ ^self basicNew setId: anInteger ]

    Isolate class >> usualMaxHeap [
        "So that one for each core adds half of what the main isolate may have."
        | own |
        own := Smalltalk maxHeap.
        Smalltalk isolateId = 0 ifFalse: [^own].
        ^own // (2 * self coreCount) max: (own min: 64 * 1024 * 1024)
    ]

    setId: anInteger [ id := anInteger ]

    isCurrent [ ^id = Smalltalk isolateId ]

    peer [ ^IsolatePost current peerAt: id ]

    beginStop [ self peer post: [Shutdown withStatus: 0] ]

    joinUntil: deadline [ self peer joinUntil: deadline ]

    check: aBlock [
        <hidden>
        aBlock isBlock ifFalse: [^InvalidArgument signal: 'An isolate runs a block, not ' , aBlock briefDescription].
        aBlock numArgs = 0 ifFalse: [aBlock wrongArgumentCount: 0]
    ]

    checkCanEnd [
        <hidden>
        self isMain ifTrue: [
            IllegalOperation signal: 'The main isolate ends with the program: see Smalltalk shutDown:']
    ]
]

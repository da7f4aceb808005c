Object subclass: BlockClosure [
    "A piece of code, with self and the variables that it uses from the method around it.

     ([:x | x * 2] value: 21) >>> 42"

    "Evaluating"

    value [
        <primitive: 'blockValue0'>
        <hidden>
        ^self wrongArgumentCount: 0
    ]

    value: first [
        <primitive: 'blockValue1'>
        <hidden>
        ^self wrongArgumentCount: 1
    ]

    value: first value: second [
        <primitive: 'blockValue2'>
        <hidden>
        ^self wrongArgumentCount: 2
    ]

    value: first value: second value: third [
        <primitive: 'blockValue3'>
        <hidden>
        ^self wrongArgumentCount: 3
    ]

    value: first value: second value: third value: fourth [
        <primitive: 'blockValue4'>
        <hidden>
        ^self wrongArgumentCount: 4
    ]

    valueWithArguments: arguments [
        "([:a :b | a - b] valueWithArguments: #(5 3)) >>> 2"
        <primitive: 'blockValueWithArguments'>
        <hidden>
        arguments size = self numArgs ifFalse: [^self wrongArgumentCount: arguments size].
        ^self valueWithArguments: (Array withAll: arguments)
    ]

    valueWithPossibleArgs: arguments [
        "Pass as many as the block takes, with nil for any that are missing.

         ([:a :b | {a. b}] valueWithPossibleArgs: #(1)) >>> #(1 nil)"
        ^self valueWithArguments:
            ((1 to: self numArgs) collect: [:index | arguments at: index ifAbsent: [nil]])
    ]

    valueWithPossibleArgument: anObject [ ^self valueWithPossibleArgs: {anObject} ]

    valueWithEnoughArguments: arguments [ ^self valueWithPossibleArgs: arguments ]

    valueWithExit [
        "Pass the block another, which leaves it at once with nil.

         [:exit | exit value. 1] valueWithExit >>> nil"
        ^self value: [^nil]
    ]

    cull: first [
        "Pass only as many arguments as the block takes.

         ([7] cull: 1) >>> 7"
        <hidden>
        ^self numArgs = 0 ifTrue: [self value] ifFalse: [self value: first]
    ]

    cull: first cull: second [
        <hidden>
        ^self numArgs < 2 ifTrue: [self cull: first] ifFalse: [self value: first value: second]
    ]

    cull: first cull: second cull: third [
        <hidden>
        self numArgs < 3 ifTrue: [^self cull: first cull: second].
        ^self value: first value: second value: third
    ]

    cull: first cull: second cull: third cull: fourth [
        <hidden>
        self numArgs < 4 ifTrue: [^self cull: first cull: second cull: third].
        ^self value: first value: second value: third value: fourth
    ]

    "Looping"

    whileTrue: aBlock [ ^[self value] whileTrue: [aBlock value] ]

    whileFalse: aBlock [ ^[self value] whileFalse: [aBlock value] ]

    whileTrue [ ^[self value] whileTrue ]

    whileFalse [ ^[self value] whileFalse ]

    whileNil: aBlock [ ^[self value isNil] whileTrue: [aBlock value] ]

    whileNotNil: aBlock [ ^[self value notNil] whileTrue: [aBlock value] ]

    repeat [ [self value] repeat ]

    doWhileTrue: condition [
        | result |
        [result := self value. condition value] whileTrue.
        ^result
    ]

    doWhileFalse: condition [ ^self doWhileTrue: [condition value not] ]

    "Accessing"

    numArgs [
        <primitive: 'blockArgumentCount'>
        ^self primitiveFailed
    ]

    argumentCount [ ^self numArgs ]

    receiver [
        "Answer self inside the block. A block that needs nothing from its method has nil."
        <primitive: 'blockReceiver'>
        ^self primitiveFailed
    ]

    isBlock [ ^true ]

    isClosure [ ^true ]

    memoized [
        "Answer a block that evaluates this one only once for each argument. Processes may share it,
         though two that ask at the same time may both evaluate."
        | known |
        known := Dictionary new.
        ^[:argument | | found |
            found := [known associationAt: argument ifAbsent: [nil]] valueUnpreemptively.
            found ifNil: [
                found := argument -> (self value: argument).
                [known add: found] valueUnpreemptively].
            found value]
    ]

    "Timing"

    timeToRun [
        "Answer how long the block takes, as a Duration."
        | start |
        start := Time nanosecondClock.
        self value.
        ^Duration nanoSeconds: Time nanosecondClock - start
    ]

    durationToRun [ ^self timeToRun ]

    millisecondsToRun [ ^Time millisecondsToRun: self ]

    bench [ ^self benchFor: 5 seconds ]

    benchFor: aDuration [
        "Run the block again and again for that long, and at least once."
        | start elapsed limit count |
        limit := aDuration asNanoSeconds.
        count := 0.
        start := Time nanosecondClock.
        [self value.
        count := count + 1.
        (elapsed := Time nanosecondClock - start) < limit] whileTrue.
        ^BenchmarkResult iterations: count elapsedTime: (Duration nanoSeconds: elapsed)
    ]

    "Printing"

    printOn: aStream [ aStream nextPutAll: self frameName ]

    storeOn: aStream [
        ^self error: 'A block cannot be stored as text, and ' , self printString , ' is one'
    ]

    frameName [
        <primitive: 'blockName'>
        ^self primitiveFailed
    ]

    "Private"

    wrongArgumentCount: given [
        <hidden>
        ^ArgumentsCountMismatch signalExpected: self numArgs given: given
    ]

    BlockClosure class >> cannotReturn: aValue [
        "The VM sends this for a ^ whose method has returned, or is in another process."
        <hidden>
        ^BlockCannotReturn new result: aValue; signal
    ]

    BlockClosure class >> return: aValue toFarHome: token [
        "The VM sends this for a ^ that has too far to look without giving way."
        <hidden>
        (self isHomeUnderWay: token) ifFalse: [^self cannotReturn: aValue].
        self continueUnwindingTo: token answering: aValue
    ]

    BlockClosure class >> isHomeUnderWay: token [
        <primitive: 'homeIsUnderWay'>
        <hidden>
        ^self primitiveFailed
    ]
]

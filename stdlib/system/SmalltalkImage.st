Object subclass: SmalltalkImage [
    "The running program, known as Smalltalk.

     Smalltalk arguments class >>> Array"
    <global: #Smalltalk>
    FailureObserver := nil.
    LastFailure := nil.
    Post := nil.

    "The program"

    arguments [
        "Answer the Strings that followed the script on the command line."
        <primitive: 'systemArguments'>
        ^self primitiveFailed
    ]

    exit: status [
        "End the program at once, with no unwinding. A status of 0 becomes 1 if that loses casts."
        <hidden>
        self checkExit: status.
        self endWith: (ProgramEnd statusFor: status)
    ]

    exitSuccess [ self exit: 0 ]

    exitFailure [ self exit: 1 ]

    image [ ^self ]

    vm [ ^self ]

    isHeadless [ ^true ]

    isInteractive [ ^false ]

    printOn: aStream [ aStream nextPutAll: 'Smalltalk' ]

    "Loading"

    load: path [
        "Load a file or folder, relative to the file that asks. Answer the value of a script."
        <hidden>
        | name |
        (path isString or: [path respondsTo: #fullName]) ifFalse: [
            ^InvalidArgument signal: 'load: takes a path, not ' , path briefDescription].
        name := path isString ifTrue: [path] ifFalse: [path fullName].
        self isolateId = 0 ifFalse: [^Post loadInMain: name].
        ^self runSteps: (self stepsToLoad: name mayBeProject: true)
    ]

    "For the library, which must not bring in the classes of isolates before a program does"

    isolateId [ <primitive: 'isolateCurrent'> ^self primitiveFailed ]

    isolatePost [
        "Answer nil until this program has had to do with isolates."
        ^Post
    ]

    isolatePost: anIsolatePost [ Post := anIsolatePost ]

    "Memory"

    garbageCollect [
        "Collect the whole heap, and answer the bytes still in use. Other processes can run meanwhile."
        | count |
        count := self countAfterWholeCycle.
        [self collectUntil: count] whileFalse.
        ^self usedBytes
    ]

    garbageCollectMost [ ^self collectNursery; usedBytes ]

    usedBytes [ ^self memoryFigures at: 1 ]

    allocatedBytes [ ^self memoryFigures at: 2 ]

    maxHeap [ ^self memoryFigures at: 3 ]

    incrementalGCCount [ ^self memoryFigures at: 4 ]

    fullGCCount [ ^self memoryFigures at: 6 ]

    totalGCTime [
        "Answer milliseconds."
        ^self memoryFigures in: [:figures | (figures at: 5) + (figures at: 7) // 1000000]
    ]

    "Private: a test run hears of what would end a process or the program"

    failureObserver [ ^FailureObserver ]

    failureObserver: anObject [
        FailureObserver := anObject.
        LastFailure := nil
    ]

    noteFailure: anException in: aProcess report: aStringOrNil [
        "Answer whether an observer has taken it. With no report, the exception is under way. A
         failed assertion comes twice: by itself, and as what ends its process."
        <atomic>
        <hidden>
        (FailureObserver isNil or: [aStringOrNil isNil and: [aProcess isMain]]) ifTrue: [^false].
        LastFailure == anException ifFalse: [
            FailureObserver noteFailure: (LastFailure := anException) in: aProcess report: aStringOrNil].
        ^true
    ]

    watchForOverrun: aProcess [
        "If a handler goes further past the limit, the VM ends the process with no exception."
        FailureObserver ifNotNil: [aProcess addExitWatcher: self]
    ]

    noteExit: anExit [
        anExit reason == #error ifFalse: [^self].
        self
            noteFailure: Error new
            in: anExit process
            report: anExit process printString , ' was ended, far past the limit of its stack or the heap.'
    ]

    checkExit: status [
        <hidden>
        (status isInteger and: [status between: 0 and: 255]) ifFalse: [
            ^self error: 'An exit status is an integer from 0 to 255, not ' , status printString].
        (FailureObserver isNil or: [self isShuttingDown]) ifFalse: [TestExit signalStatus: status]
    ]

    "Private"

    endWith: status [
        <primitive: 'systemExit'>
        <hidden>
        ^self primitiveFailed
    ]

    runSteps: steps [
        "The loader answers the sends that finish its job, or else what was wrong."
        <hidden>
        | result |
        steps isString ifTrue: [^LoadError signal: steps trimRight].
        1 to: steps size do: [:index |
            | step |
            step := steps at: index.
            result := (step at: 1) perform: (step at: 2) withArguments: (step allButFirst: 2)].
        ^result
    ]

    initializeLoaded: aClass [
        "One class that cannot set itself up need not keep the rest of a package from working."
        <hidden>
        [aClass initialize] on: Error do: [:error |
            self writeError: (error stackReportHeaded:
                'warning: ' , aClass name , ' class>>initialize failed: ' , error safeDescription)]
    ]

    printAnswer: anObject [
        <hidden>
        Transcript showCr: anObject printString.
        ^anObject
    ]

    stepsToLoad: aString mayBeProject: aBoolean [
        <primitive: 'sourceLoad'>
        <hidden>
        ^self primitiveFailed
    ]

    writeError: aString [
        <primitive: 'writeStandardError'>
        (StandardWriter accepts: aString) ifFalse: [^self primitiveFailed].
        StandardWriter error report: aString
    ]

    collectNursery [
        <primitive: 'collectNursery'>
        ^self primitiveFailed
    ]

    countAfterWholeCycle [
        <primitive: 'countAfterWholeCycle'>
        ^self primitiveFailed
    ]

    collectUntil: count [
        <primitive: 'collectUntil'>
        ^self primitiveFailed
    ]

    memoryFigures [
        <primitive: 'memoryFigures'>
        ^self primitiveFailed
    ]
]

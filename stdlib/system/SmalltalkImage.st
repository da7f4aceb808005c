Object subclass: SmalltalkImage [
    "The running program, known as Smalltalk.

     Smalltalk arguments class >>> Array"
    <global: #Smalltalk>

    "The program"

    arguments [
        "Answer the Strings that followed the script on the command line."
        <primitive: 'systemArguments'>
        ^self primitiveFailed
    ]

    exit: status [
        "End the program at once, with no unwinding."
        <primitive: 'systemExit'>
        <hidden>
        ^self error: 'An exit status is an integer from 0 to 255, not ' , status printString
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
        (path isString or: [path respondsTo: #fullName]) ifFalse: [
            ^InvalidArgument signal: 'load: takes a path, not ' , path briefDescription].
        ^self runSteps: (self stepsToLoad: (path isString ifTrue: [path] ifFalse: [path fullName]))
    ]

    "Memory"

    garbageCollect [
        "Collect the whole heap, and answer the bytes still in use."
        ^self collectWholeHeap: true
    ]

    garbageCollectMost [ ^self collectWholeHeap: false ]

    usedBytes [ ^self memoryFigures at: 1 ]

    allocatedBytes [ ^self memoryFigures at: 2 ]

    maxHeap [ ^self memoryFigures at: 3 ]

    incrementalGCCount [ ^self memoryFigures at: 4 ]

    fullGCCount [ ^self memoryFigures at: 6 ]

    totalGCTime [
        "Answer milliseconds."
        ^self memoryFigures in: [:figures | (figures at: 5) + (figures at: 7) // 1000000]
    ]

    "Private"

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

    stepsToLoad: aString [
        <primitive: 'sourceLoad'>
        <hidden>
        ^self primitiveFailed
    ]

    writeError: aString [
        <primitive: 'writeStandardError'>
        ^self primitiveFailed
    ]

    collectWholeHeap: aBoolean [
        <primitive: 'collectGarbage'>
        ^self primitiveFailed
    ]

    memoryFigures [
        <primitive: 'memoryFigures'>
        ^self primitiveFailed
    ]
]

Object subclass: ProcessorScheduler [
    "The scheduler, known as Processor.

     Processor activePriority >>> Processor userSchedulingPriority"
    <global: #Processor>

    activeProcess [
        <primitive: 'processActive'>
        ^self primitiveFailed
    ]

    realActiveProcess [ ^self activeProcess ]

    activePriority [ ^self activeProcess priority ]

    allProcesses [
        <primitive: 'processAll'>
        ^self primitiveFailed
    ]

    waitingProcessesAt: priority [
        "Answer the processes of that priority that are ready to run, in no particular order."
        <atomic>
        ^self allProcesses select: [:each | each state == #ready and: [each effectivePriority = priority]]
    ]

    yield [
        "Let the other ready processes of this priority run."
        <primitive: 'processYield'>
        ^self primitiveFailed
    ]

    terminateActive [ self activeProcess terminate ]

    terminateRealActive [ self terminateActive ]

    "Priorities"

    lowestPriority [ ^10 ]

    systemBackgroundPriority [ ^20 ]

    userBackgroundPriority [ ^30 ]

    userSchedulingPriority [ ^40 ]

    userInterruptPriority [ ^50 ]

    lowIOPriority [ ^60 ]

    highIOPriority [ ^70 ]

    timingPriority [ ^80 ]

    highestPriority [ ^80 ]

    printOn: aStream [ aStream nextPutAll: 'Processor' ]
]

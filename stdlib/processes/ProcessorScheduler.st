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
        "Among thousands, one that starts or ends meanwhile may or may not be in the answer."
        | all number |
        all := OrderedCollection new.
        number := -1.
        [all addAll: ((self processesInStretch: (number := number + 1)) ifNil: [^all asArray])] repeat
    ]

    waitingProcessesAt: priority [
        "Answer the processes of that priority that are ready to run, in no particular order."
        | search |
        search := [
            self allProcesses select: [:each | each state == #ready and: [each effectivePriority = priority]]].
        ^(self processesInStretch: 1) ifNil: [search valueUnpreemptively] ifNotNil: [search value]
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

    "Private"

    processesInStretch: number [
        <primitive: 'processesInStretch'>
        ^self primitiveFailed
    ]
]

Process extend [
    "Private"

    terminator [
        "Answer the process that has sent #terminate, and waits there for this one's end."
        ^self localAt: #terminator ifAbsent: [nil]
    ]

    noteTerminator [
        "The VM raises it above the sender, and that must outlast any priority that it inherits."
        <atomic>
        (self isAlive and: [self isActiveProcess not]) ifFalse: [^self].
        self localAt: #terminator put: Processor activeProcess.
        inheritance ifNotNil: [
            inheritance fallNoLowerThan: (Processor activePriority + 1 min: Processor highestPriority)]
    ]

    inheritance [ ^inheritance ifNil: [inheritance := PriorityInheritance for: self] ]

    forgetInheritance [ inheritance := nil ]

    noteInterrupt [ inheritance ifNotNil: [inheritance noteInterrupt] ]

    spawnTheLongWay [
        "The primitive of #spawn would give a child the inherited priority for good. It leaves a
         parent that has process-local values to Smalltalk."
        self locals
    ]

    tableIndex [ ^tableIndex ]
]

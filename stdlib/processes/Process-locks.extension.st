Process extend [
    "Private"

    terminator [
        "Answer the process that has sent #terminate, and waits there for this one's end."
        ^self localAt: #terminator ifAbsent: [nil]
    ]

    noteTerminator [
        <atomic>
        (self isAlive and: [self isActiveProcess not])
            ifTrue: [self localAt: #terminator put: Processor activeProcess]
    ]

    tableIndex [ ^tableIndex ]
]

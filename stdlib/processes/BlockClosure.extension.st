BlockClosure extend [
    newProcess [
        "Answer a suspended process that will evaluate this block."
        ^Process for: self priority: Processor activePriority
    ]

    newProcessWith: arguments [ ^[self valueWithArguments: arguments] newProcess ]

    fork [ ^self newProcess resume ]

    forkAt: priority [ ^(Process for: self priority: priority) resume ]

    forkNamed: aString [ ^self forkAt: Processor activePriority named: aString ]

    forkAt: priority named: aString [
        ^(Process new name: aString; prepare: self priority: priority) resume
    ]

    forkAndWait [ self fork join ]

    spawn [
        "Start a process that shares the processor with its equals, in time slices."
        <primitive: 'processSpawn'>
        ^self newProcess beSliced resume
    ]

    spawnAt: priority [ ^(Process for: self priority: priority) beSliced resume ]

    spawnNamed: aString [ ^self spawnAt: Processor activePriority named: aString ]

    spawnAt: priority named: aString [
        ^(Process new name: aString; prepare: self priority: priority) beSliced resume
    ]

    spawnLink [ ^self newProcess beSliced link resume ]

    valueAt: priority [
        "Evaluate the block in this process, at another priority."
        | process before |
        process := Processor activeProcess.
        before := process priority.
        ^[process priority: priority. self value] ensure: [process priority: before]
    ]

    valueUnpreemptively [
        "Evaluate the block with no switch to another process, unless it waits."
        <atomic>
        ^self value
    ]

    valueUninterruptably [ ^self valueUnpreemptively ]

    valueWithin: aDuration onTimeout: timeoutBlock [
        "Answer the block's value. If it takes too long, unwind it and answer the other's.

         ([[true] whileTrue] valueWithin: 1 milliSeconds onTimeout: [#late]) >>> #late"
        <hidden>
        aDuration ifNil: [^self value].
        ^(TimeLimit new limit: self to: aDuration asDelay)
            ifNil: [timeoutBlock value]
            ifNotNil: [:answers | answers first]
    ]

    on: exceptionSelector fork: action [
        "If the exception is signalled, answer nil, and give it to the action in a new process."
        <hidden>
        ^self on: exceptionSelector do: [:exception |
            exception freeze.
            [action cull: exception] fork.
            nil]
    ]
]

Object subclass: Shutdown [
    "Ends the program in good order. Servers finish their requests, the main process gets a moment
     to end by itself, and then every process unwinds. It runs at the highest priority, and each
     step has a time limit."
    | main hasFailed |

    Shutdown class [ | stages isUnderWay | ]

    Shutdown class >> add: anAction stage: anInteger [
        <atomic>
        (self stages at: anInteger ifAbsentPut: [OrderedCollection new]) add: anAction
    ]

    Shutdown class >> remove: anAction [
        <atomic>
        self stages do: [:actions | actions removeAllSuchThat: [:each | each == anAction]]
    ]

    Shutdown class >> isUnderWay [ ^isUnderWay == true ]

    Shutdown class >> withStatus: status [
        self claim ifFalse: [^self].
        [self new endWith: status] forkAt: Processor highestPriority named: 'shutdown'
    ]

    Shutdown class >> onSignal: number [
        "The VM starts a process here."
        self claim ifTrue: [self new endOnSignal: number]
    ]

    "Private"

    Shutdown class >> claim [
        <atomic>
        ^self isUnderWay not and: [isUnderWay := true]
    ]

    Shutdown class >> stages [ ^stages ifNil: [stages := Dictionary new] ]

    initialize [
        hasFailed := false.
        main := Processor activeProcess beMain.
        self others do: [:each | each priority: (each priority min: self workingPriority - 1)]
    ]

    others [
        "Cleanups may still need the letters of other isolates."
        | postman |
        postman := Smalltalk isolatePost ifNotNil: [:post | post postman].
        ^Processor allProcesses reject: [:each | each isActiveProcess or: [each == postman]]
    ]

    endWith: status [
        main ifNotNil: [main suspend].
        self runActions; terminateAll; exit: status
    ]

    endOnSignal: number [
        | status |
        (self runActions and: [main notNil]) ifTrue: [main joinWithin: 1 second].
        status := (main isNil or: [main isAlive])
            ifTrue: [128 + number]
            ifFalse: [main exitReason == #normal ifTrue: [0] ifFalse: [1]].
        (status = 130 and: [main notNil]) ifTrue: [
            Smalltalk writeError: (main reportHeaded: 'interrupted ' , main printString)].
        self terminateAll; exit: status
    ]

    exit: status [
        "An action that failed, or a cleanup that hung, may have left work unsaved. Any isolate but
         the main one ends with this process."
        Smalltalk isolateId = 0 ifFalse: [^self].
        Smalltalk exit: ((status = 0 and: [hasFailed]) ifTrue: [1] ifFalse: [status])
    ]

    runActions [
        "Answer whether there were any. Those of one stage run side by side."
        | stages hadAny |
        stages := self class stages.
        hadAny := false.
        stages keys sorted do: [:stage |
            | runners |
            runners := (stages at: stage) asArray collect: [:action |
                [action value] spawnAt: self workingPriority named: 'shutdown action'].
            hadAny := hadAny | runners notEmpty.
            self join: runners within: 60 seconds.
            (runners allSatisfy: [:each | each exitReason == #normal]) ifFalse: [hasFailed := true]].
        ^hadAny
    ]

    terminateAll [
        "The main process goes first, since its cleanups may still need the others."
        main ifNotNil: [self terminate: {main}].
        self terminate: self others.
        Smalltalk isolatePost ifNotNil: [:post | post stopOthers]
    ]

    terminate: processes [
        processes do: [:each |
            each priority: self workingPriority; beSliced; doom: #terminated asFailure: false].
        self join: processes within: 10 seconds
    ]

    join: processes within: aDuration [
        | deadline |
        deadline := aDuration asDelay deadline.
        (processes allSatisfy: [:each | each joinUntil: deadline]) ifTrue: [^self].
        hasFailed := true.
        processes select: #isAlive thenDo: [:each |
            Smalltalk writeError: (each reportHeaded: 'gave up waiting for ' , each printString)]
    ]

    workingPriority [ ^Processor highestPriority - 1 ]
]

Object subclass: SupervisedChild [
    "One child of a supervisor: how to start it, when to restart it, and its latest process."
    | name policy block isBranch position process starts startedAt lastPause dueAt |

    SupervisedChild class >> named: name restart: policy do: aBlock [
        <hidden>
        (name isNil or: [name isString]) ifFalse: [
            ^InvalidArgument signal:
                'A child is named by a Symbol or nil, not ' , name briefDescription].
        (#(permanent transient temporary) includes: policy) ifFalse: [
            ^InvalidArgument signal:
                'A child is #permanent, #transient or #temporary, not ' , policy briefDescription].
        (aBlock isBlock and: [aBlock numArgs = 0]) ifFalse: [
            ^InvalidArgument signal:
                'A child runs a block without arguments, not ' , aBlock briefDescription].
        ^self basicNew
            setName: (name ifNotNil: [name asSymbol])
            policy: policy asSymbol
            block: aBlock
    ]

    setName: aSymbolOrNil policy: aSymbol block: aBlock [
        name := aSymbolOrNil.
        policy := aSymbol.
        block := aBlock.
        isBranch := false.
        starts := 0
    ]

    beBranch [
        "The block only starts a nested supervisor, so the next child can wait for it to finish."
        isBranch := true
    ]

    name [ ^name ]

    key [ ^name ifNil: [position] ]

    position [ ^position ]

    position: anInteger [ position := anInteger ]

    process [ ^process ]

    restartCount [ ^starts - 1 max: 0 ]

    dueAt [
        "Answer when it is to start again, or nil if it is not waiting for that."
        ^dueAt
    ]

    dueAt: nanoseconds [ dueAt := nanoseconds ]

    isTemporary [ ^policy == #temporary ]

    isDisposable [
        "Answer whether to forget the child once it has ended for good."
        ^self isTemporary or: [name isNil]
    ]

    wantsRestartAfter: reason [
        policy == #transient ifTrue: [^self isFailure: reason].
        ^policy == #permanent
    ]

    isFailure: reason [ ^reason ~~ #normal and: [reason ~~ #shutdown] ]

    reportFailureToStart: reason [
        (self isFailure: reason) ifFalse: [^self].
        Smalltalk writeError: 'The supervisor has started without ' , self printString
            , ', which is temporary and has failed: ' , reason briefDescription , String lf
    ]

    printOn: aStream [
        name ifNil: [aStream nextPutAll: 'child '; print: position] ifNotNil: [aStream print: name]
    ]

    "Sent in the supervisor's process"

    prepareAt: priority [
        "If the name is taken, the new process is never resumed, and so is collected."
        | fresh |
        fresh := SupervisedProcess forChild: self priority: priority.
        name ifNotNil: [fresh registerAs: name].
        process := fresh addExitWatcher: Processor activeProcess; yourself.
        startedAt := Time nanosecondClock.
        starts := starts + 1
    ]

    resetIfRanWell: aBackoff [
        (process notNil and: [aBackoff isResetByRunOf: Time nanosecondClock - startedAt])
            ifTrue: [lastPause := nil]
    ]

    nextPauseIn: aBackoff [ ^lastPause := aBackoff after: lastPause ]

    begin [ isBranch ifTrue: [process resumeAndAwaitBlock] ifFalse: [process resume] ]

    stopWithin: aDelay [
        process ifNotNil: [process stopWithin: aDelay].
        process := nil
    ]

    "Sent in the child's process"

    run [
        <hidden>
        block value
    ]
]

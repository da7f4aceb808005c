Object subclass: SourceLoad [
    "One file or folder on its way into the program, for `Smalltalk load:`.

     The VM installs definitions a step at a time, and nearly every load is a single step. Each step
     leaves a record, with which it is undone if an error ends the load. A load that a script asks
     for hands its records to the script's own load."
    | pending records escape isInitializing |

    ByProcess := nil.

    SourceLoad class >> current [
        "Answer the innermost load of this process, or nil."
        <atomic>
        ^ByProcess ifNotNil: [ByProcess at: Processor activeProcess ifAbsent: [nil]]
    ]

    SourceLoad class >> run: aHandle [
        <hidden>
        ^(self new setPending: aHandle) run
    ]

    setPending: aHandle [
        pending := aHandle.
        records := OrderedCollection new.
        isInitializing := false
    ]

    "Running"

    run [
        "Answer the value of the last script. A load that is cut short stays only if all of it is in,
         and no error was the cause."
        <hidden>
        | outer hasFailed hasReturned |
        outer := self class current.
        hasFailed := hasReturned := false.
        ^[
            | answer |
            self makeCurrent: self.
            [answer := self runAll.
             (outer isNil and: [Smalltalk isolatePost notNil]) ifTrue: [Smalltalk isolatePost confirmCode]]
                on: Error do: [:error | hasFailed := true. error pass].
            hasReturned := true.
            answer
        ] ensure: [
            (hasReturned or: [hasFailed not and: [self isWhole]]) ifFalse: [self undo].
            outer ifNotNil: [outer adopt: records].
            self makeCurrent: outer; release: pending]
    ]

    runAll [
        "A step that fails is reported where the load was asked for, once it is undone."
        <hidden>
        | answer |
        (self failureOf: [
            | scripts |
            scripts := self workOf: (self prepareScripts: pending).
            self take: [self installPackage: pending].
            1 to: scripts size do: [:index | answer := (scripts at: index) value]])
                ifNotNil: [:error | error signal].
        ^answer
    ]

    reach: aDefinition [
        "A script has got this far. As a rule, all took effect with its first definition."
        <hidden>
        self take: [(self install: pending from: aDefinition) ifNil: [^aDefinition installAlone]]
    ]

    "Private"

    failureOf: aBlock [
        <hidden>
        escape := [:error | ^error].
        aBlock value.
        ^nil
    ]

    take: stepBlock [
        "No other process runs until the new class variables have their values."
        <hidden>
        <atomic>
        | outcome failure |
        outcome := stepBlock value.
        failure := outcome first isString
            ifTrue: [LoadError new messageText: outcome first; place: outcome last]
            ifFalse: [self failureOfInitializing: (self workOf: outcome)].
        failure ifNil: [^self].
        self undo; release: pending.
        escape value: failure
    ]

    failureOfInitializing: steps [
        <hidden>
        isInitializing := true.
        ^[Smalltalk runSteps: steps. isInitializing := false. nil]
            on: Error
            do: [:error | LoadError new messageText: error stackReport trimRight]
    ]

    workOf: outcome [
        records addLast: outcome first.
        ^outcome last
    ]

    isWhole [ ^isInitializing not and: [self hasInstalledAll: pending] ]

    adopt: innerRecords [ records addAllLast: innerRecords ]

    undo [
        <hidden>
        <atomic>
        [records isEmpty] whileFalse: [
            | record |
            record := records removeLast.
            Smalltalk runSteps: (self undo: record first values: record second leftovers: record last)]
    ]

    makeCurrent: aLoad [
        <atomic>
        ByProcess ifNil: [ByProcess := IdentityDictionary new].
        aLoad
            ifNil: [ByProcess removeKey: Processor activeProcess ifAbsent: [nil]]
            ifNotNil: [ByProcess at: Processor activeProcess put: aLoad]
    ]

    prepareScripts: aHandle [
        <primitive: 'loadPrepareScripts'>
        ^self primitiveFailed
    ]

    installPackage: aHandle [
        <primitive: 'loadInstallPackage'>
        ^self primitiveFailed
    ]

    install: aHandle from: aDefinition [
        <primitive: 'loadInstallFrom'>
        ^self primitiveFailed
    ]

    hasInstalledAll: aHandle [
        <primitive: 'loadHasInstalledAll'>
        ^self primitiveFailed
    ]

    release: aHandle [
        "Let other processes run again, if a load of several steps has been keeping them out."
        <atomic>
        self basicRelease: aHandle
    ]

    basicRelease: aHandle [
        <primitive: 'loadRelease'>
        ^self primitiveFailed
    ]

    undo: journal values: values leftovers: leftovers [
        "The primitive fails only if classes that were changed meanwhile leave no way back."
        <primitive: 'loadUndo'>
        Smalltalk writeError: 'warning: a load that failed could not be undone' , String lf.
        records removeAll.
        ^#()
    ]
]

Object subclass: IsolatedChild [
    "Stands in, under a supervisor, for a process in another isolate. It hands its name on, passes on
     the mail that still comes here, and ends as that process does."
    | name block standIn process |

    IsolatedChild class >> check: aBlock [
        <hidden>
        Isolate current check: aBlock.
        IsolatePeer checkCanCopy: aBlock
    ]

    IsolatedChild class >> named: aSymbolOrNil do: aBlock [ ^self basicNew setName: aSymbolOrNil block: aBlock ]

    setName: aSymbolOrNil block: aBlock [
        name := aSymbolOrNil.
        block := aBlock.
        standIn := Processor activeProcess
    ]

    runAlone [
        "It drains when this isolate's servers do. Its end is then no cause for a restart."
        | isolate drain |
        isolate := Isolate start.
        Smalltalk onShutdown: (drain := [isolate stop]).
        [self end: (self follow: isolate)] ensure: [
            Smalltalk removeShutdownAction: drain.
            [isolate stop] ifCurtailed: [IsolatePost kill: isolate id]]
    ]

    runIn: anIsolate [
        [self end: (self follow: anIsolate)] ensure: [
            process ifNotNil: [[process exit: #shutdown; join] ifCurtailed: [process exit: #kill]]]
    ]

    "Private"

    follow: anIsolate [
        "Answer why the process ended. It gets its name before it begins."
        process := anIsolate peer spawn: block linkedTo: nil named: name.
        process addExitWatcher: self.
        self handOver.
        [| message |
         (message := Process receive) == self ifTrue: [^process exitReason].
         self passOn: message] repeat
    ]

    handOver [
        "No message that is sent by name from now on can overtake one that has come here."
        <atomic>
        | message |
        [standIn mailboxSize > 0] whileTrue: [
            (message := Process receive) == self ifTrue: [^standIn deliver: self].
            self passOn: message].
        standIn unregister
    ]

    passOn: message [
        [process send: message] on: CopyError do: [:error |
            message class == ProcessCall
                ifTrue: [message rejectWith: error]
                ifFalse: [Log error: 'A message to ' , process printString , ' was dropped. ' , error messageText]]
    ]

    noteExit: anExit [ standIn deliver: self ]

    end: reason [
        Smalltalk isShuttingDown ifTrue: [[Process receive] repeat].
        reason == #normal ifFalse: [standIn exit: reason]
    ]
]

Object subclass: UnflushedStreams [
    "The buffered streams that hold output for a file, a socket or a pipe. Each is flushed once it
     is garbage, or else when the program ends. If that fails, or takes five seconds, the loss is
     reported and the program fails."
    | entries count flushers hasLost |
    Current := nil.

    UnflushedStreams class >> current [
        <atomic>
        ^Current ifNil: [ProgramEnd add: (Current := self new). Current]
    ]

    initialize [
        entries := IdentitySet new.
        flushers := IdentitySet new.
        count := 0.
        hasLost := false
    ]

    add: aStream [
        "Answer what to remove. Its number keeps two streams over one file in order."
        ^entries add: ((FinalizationRegistryEntry key: aStream value: (count := count + 1)) registry: self)
    ]

    remove: anEntry [ entries remove: anEntry ifAbsent: [nil] ]

    "Sent by the collector's process, and by ProgramEnd"

    finalizeEntry: anEntry [
        "Each has a process of its own, so that a peer that does not read holds up no other."
        <atomic>
        entries remove: anEntry ifAbsent: [^self].
        (flushers add: [self flush: anEntry key] newProcess)
            name: 'last flush';
            priority: Processor highestPriority;
            resume
    ]

    finish [ "Other holders may still write as they finish." ]

    reportLosses [
        "Each is reported once. Other processes run only if a flush has to wait."
        | priority answer |
        priority := Processor activePriority.
        Processor activeProcess priority: Processor highestPriority.
        (entries asArray sort: [:a :b | a value <= b value]) do: [:each | self finalizeEntry: each].
        flushers asArray do: [:each | each join].
        Processor activeProcess priority: priority.
        answer := hasLost.
        hasLost := false.
        ^answer
    ]

    "Private"

    flush: aStream [
        [[[aStream flush] valueWithin: 5 seconds onTimeout: [self lose: 'It was not taken in 5 s']]
            on: Error do: [:error | self lose: error messageText]]
            ensure: [self forget: Processor activeProcess]
    ]

    forget: aProcess [
        <atomic>
        flushers remove: aProcess
    ]

    lose: reason [
        hasLost := true.
        Smalltalk writeError:
            'spyglass: the output of a stream that nobody flushed is lost: ' , reason asString , String lf
    ]
]

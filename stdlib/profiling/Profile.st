Object subclass: Profile [
    "What the profiler saw while a block ran. MessageTally makes the usual ones. For any other:

         (Profile new mode: #wall; rate: 1000; record: aBlock; yourself) saveAs: 'waits.html'

     (Profile new mode: #alloc) mode >>> #alloc"
    | mode rate pid recording samples |

    initialize [
        mode := #cpu.
        rate := pid := 0
    ]

    "Choosing what to record"

    mode [ ^mode ]

    mode: aSymbol [
        "#cpu for where the processor's time goes, #wall for that and each process's waits, #alloc
         for the bytes that are allocated, or #calls for an exact count of them."
        <hidden>
        (#(#cpu #wall #alloc #calls) includes: aSymbol) ifFalse: [
            ^InvalidArgument signal:
                'The mode is #cpu, #wall, #alloc or #calls, not ' , aSymbol briefDescription].
        mode := aSymbol asSymbol
    ]

    rate: samplesPerSecond [
        <hidden>
        (samplesPerSecond isInteger and: [samplesPerSecond between: 1 and: 100000]) ifFalse: [
            ^InvalidArgument signal:
                'The rate is 1 to 100000 samples a second, not ' , samplesPerSecond briefDescription].
        rate := samplesPerSecond
    ]

    process: aProcess [
        "Leave out all the others."
        <hidden>
        (aProcess isKindOf: Process) ifFalse: [
            ^InvalidArgument signal: 'Expected a Process, not ' , aProcess briefDescription].
        pid := aProcess pid
    ]

    "Recording"

    record: aBlock [
        "Answer the block's value. The profile is complete even if the block is left early."
        <hidden>
        recording ifNotNil: [^IllegalOperation signal: 'This profile is recording already'].
        ^[| answer | self start. answer := aBlock value. self stop. answer] ensure: [self stop]
    ]

    recordAndPrint: aBlock [
        <hidden>
        ^[self record: aBlock] ensure: [Transcript nextPutAll: self report; flush]
    ]

    "Reporting"

    report [
        "Answer the tally, as a String."
        ^self reportAs: #tally
    ]

    reportAs: format [
        "Answer a String for #tally, #collapsed or #html, and a ByteArray for #pprof."
        | bytes |
        bytes := self bytesOf: self samples in: format.
        ^format = #pprof ifTrue: [bytes] ifFalse: [bytes utf8Decoded]
    ]

    saveAs: aPath [
        "The extension picks the format: .html, .pprof, .collapsed, or the tally if it names none.
         A new file is for its owner only, since a profile quotes the source."
        | file bytes |
        file := aPath asFileReference.
        bytes := self bytesOf: self samples forFile: file basename.
        file isAbsent ifFalse: [file binaryContents: bytes. ^self].
        (file store openToCreate: file) close.
        [file binaryContents: bytes] on: Error do: [:error | file delete. error pass]
    ]

    "Private"

    samples [
        <hidden>
        ^samples ifNil: [self error: 'This profile has recorded nothing']
    ]

    start [
        <atomic>
        <hidden>
        recording := self checked: (self start: mode rate: rate only: pid)
    ]

    stop [
        "The first step ends the recording. Other processes run while the rest gather it."
        <hidden>
        [recording isNil] whileFalse: [self goOnStopping]
    ]

    goOnStopping [
        <atomic>
        <hidden>
        recording ifNil: [^self].
        (self stop: recording) ifNotNil: [:outcome |
            recording := samples := nil.
            samples := self checked: outcome]
    ]

    checked: outcome [
        <hidden>
        ^outcome isString ifTrue: [self error: 'Cannot profile: ' , outcome] ifFalse: [outcome]
    ]

    start: aSymbol rate: samplesPerSecond only: aPid [
        <primitive: 'profileStart'>
        ^self primitiveFailed
    ]

    stop: anInteger [
        <primitive: 'profileStop'>
        ^self primitiveFailed
    ]

    bytesOf: handle in: format [
        <primitive: 'profileInFormat'>
        <hidden>
        ^InvalidArgument signal:
            'The format is #tally, #collapsed, #pprof or #html, not ' , format briefDescription
    ]

    bytesOf: handle forFile: name [
        <primitive: 'profileForFile'>
        <hidden>
        ^InvalidArgument signal:
            'A profile is saved as .txt, .collapsed, .pprof or .html, not as ' , name
    ]
]

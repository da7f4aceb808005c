Object subclass: NativeJob [
    "Waits for native work that runs on a worker thread, while all other processes go on. Whatever
     unwinds through run: cancels the work. Only primitives use this."

    NativeJob class >> run: handle [
        <hidden>
        [[self await: handle] whileFalse] ifCurtailed: [self giveUp: handle].
        ^self conclude: handle
    ]

    "Private"

    NativeJob class >> giveUp: handle [
        "A change to the disk must be over before any cleanup looks at the disk."
        <hidden>
        (self cancel: handle) ifFalse: [^self].
        [self await: handle] whileFalse.
        self drop: handle
    ]

    NativeJob class >> await: handle [
        <primitive: 'jobAwait'>
        <hidden>
        ^self primitiveFailed
    ]

    NativeJob class >> conclude: handle [
        <primitive: 'jobConclude'>
        <hidden>
        ^self primitiveFailed
    ]

    NativeJob class >> cancel: handle [
        <primitive: 'jobCancel'>
        <hidden>
        ^self primitiveFailed
    ]

    NativeJob class >> drop: handle [
        <primitive: 'jobDrop'>
        <hidden>
        ^self primitiveFailed
    ]
]

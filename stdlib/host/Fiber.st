Object subclass: Fiber [
    "Drives native code that stops halfway: a compilation that gives way, or a host function that
     calls guest code. That code has a stack of its own, and run: is its boundary in the process.
     Whatever unwinds through run: unwinds the native stack too. Only primitives use this."

    Fiber class >> run: handle [
        <hidden>
        ^[self drive: handle from: (self resume: handle with: nil)]
            ifCurtailed: [self unwind: handle]
    ]

    "Private"

    Fiber class >> drive: handle from: firstRequest [
        "A request is a send to make, or nil from code that has only given way."
        <hidden>
        | next |
        next := firstRequest.
        [self isSuspended: handle] whileTrue: [
            next := self resume: handle with: (next ifNotNil: [HostCall outcomeOf: next])].
        ^next
    ]

    Fiber class >> unwind: handle [
        "A destructor may call guest code, which may be unwound in its turn."
        <hidden>
        (self isSuspended: handle) ifFalse: [^self].
        [self drive: handle from: (self abort: handle)] ifCurtailed: [self unwind: handle]
    ]

    Fiber class >> resume: handle with: reply [
        <primitive: 'fiberResume'>
        <hidden>
        ^self primitiveFailed
    ]

    Fiber class >> abort: handle [
        <primitive: 'fiberAbort'>
        <hidden>
        ^self primitiveFailed
    ]

    Fiber class >> isSuspended: handle [
        <primitive: 'fiberIsSuspended'>
        <hidden>
        ^self primitiveFailed
    ]
]

Debugger extend [
    "In the main isolate"

    Debugger class >> shareWith: anIsolatePeer [ Current ifNotNil: [Current shareWith: anIsolatePeer] ]

    shareWith: anIsolatePeer [
        | all exclusive failures |
        all := self isAttached ifTrue: [breakpoints].
        exclusive := isExclusive.
        failures := stopsOnFailures.
        anIsolatePeer post: [Debugger take: all exclusive: exclusive failures: failures]
    ]

    share [
        Smalltalk isolateId = 0
            ifTrue: [Smalltalk isolatePost ifNotNil: [:post | post otherPeers do: [:each | self shareWith: each]]]
    ]

    Debugger class >> allProcesses [
        "Answer those of every isolate, or the first thousand of any but this one."
        | own |
        own := Processor allProcesses asArray.
        ^((Smalltalk isolatePost ifNil: [^own])
            ask: [(Processor allProcesses asArray copyWithout: thisProcess) in: [:all | all first: (all size min: 1000)]]
            within: 1 second) inject: own into: [:all :each | all , each]
    ]

    "In the others"

    Debugger class >> take: breakpointsOrNil exclusive: isExclusive failures: stopsOnFailures [
        breakpointsOrNil ifNil: [^Current ifNotNil: [Current detach]].
        (Current ifNil: [self attachTo: IsolateDebugFront new])
            take: breakpointsOrNil exclusive: isExclusive failures: stopsOnFailures
    ]

    take: anArray exclusive: aBoolean failures: anotherBoolean [
        breakpoints := anArray.
        isExclusive := aBoolean.
        stopsOnFailures := anotherBoolean.
        self publish
    ]

    Debugger class >> current [ ^Current ]

    Debugger class >> stopOf: aProcess [
        ^(Current ifNil: [#()] ifNotNil: [Current stops])
            detect: [:each | each process == aProcess]
            ifNone: [DebugError signal: aProcess printString , ' has gone on']
    ]
]

Service subclass: IsolatedService [
    "A Service whose handlers run in isolates of its own. The queue and the workers are here, and each
     worker hands its request to the isolate that has the fewest. An isolate that ends fails the
     requests that it had, and the next request starts another."
    | handlers isolates loads lock |

    setIsolateCount: count [
        <hidden>
        handlers := Dictionary new.
        isolates := Array new: (self checkedCount: count atLeast: 1).
        loads := Array new: count withAll: 0.
        lock := Mutex new.
        self workers: count
    ]

    isolates [
        "Answer those that are running."
        ^isolates select: [:each | each notNil and: [each isRunning]]
    ]

    on: operation do: aBlock [
        <hidden>
        | selector |
        selector := self checkedName: operation.
        ServiceOperation check: aBlock.
        IsolatePeer checkCanCopy: aBlock.
        lock critical: [handlers at: selector put: aBlock].
        self updateAll.
        super on: selector do: [:argument | self forward: selector with: argument]
    ]

    workers: count [
        <hidden>
        super workers: count.
        self updateAll
    ]

    start [
        <hidden>
        self isRunning ifFalse: [1 to: isolates size do: [:index | self isolateAt: index]].
        super start.
        pool supervisor process addExitWatcher: self
    ]

    stop [
        "One of its own workers cannot wait for that."
        | running |
        running := self isolates.
        super stop.
        self busyWorkers = 0 ifTrue: [running do: [:each | each beginStop]; do: [:each | each join]]
    ]

    "Private"

    noteExit: anExit [
        (self isRunning or: [Smalltalk isShuttingDown]) ifFalse: [self takeIsolates do: [:each | each beginStop]]
    ]

    takeIsolates [
        <atomic>
        | taken |
        taken := self isolates.
        isolates atAllPut: nil.
        ^taken
    ]

    innerName [ ^(name , '-isolated') asSymbol ]

    isolateAt: index [
        (isolates at: index) ifNotNil: [:known | known peer hasEnded ifFalse: [^known]].
        ^lock critical: [
            (self isolates includes: (isolates at: index)) ifFalse: [isolates at: index put: (self update: Isolate start)].
            isolates at: index]
    ]

    updateAll [ lock critical: [self isolates do: [:each | self update: each]] ]

    update: anIsolate [
        | inner all count |
        inner := self innerName.
        all := handlers.
        count := (workers / isolates size) ceiling.
        (anIsolate promise: [
            | service |
            service := (Service named: inner) ifNil: [(Service named: inner workers: count) start].
            all keysAndValuesDo: [:selector :handler | service on: selector do: handler].
            service workers: count.
            nil]) value.
        ^anIsolate
    ]

    takeIndex [
        <atomic>
        | index |
        index := loads indexOf: loads min.
        loads at: index put: (loads at: index) + 1.
        ^index
    ]

    release: index [
        <atomic>
        loads at: index put: (loads at: index) - 1
    ]

    forward: selector with: argument [
        | index inner trace |
        inner := self innerName.
        ^[index := self takeIndex.
          trace := RequestLedger traceparentOf:
            (RequestLedger send: (RequestLedger idOf: inner operation: selector isRemote: true) isCast: false).
          ((self isolateAt: index) promise: [
            RequestLedger relay: trace to: inner during: [(Service named: inner) call: selector with: argument]]) value]
                ensure: [index ifNotNil: [self release: index]. RequestLedger endCall]
    ]
]

Object subclass: ParallelWork [
    "One block over many elements, on a pool with an isolate for each core. The block goes to each
     isolate once. The elements go in runs that shrink, so that all finish at about the same time."
    | block elements results next failure feeders |
    Pool := nil.

    ParallelWork class >> collect: aBlock from: anArray [
        "The other isolates are there to be busy already, and a virtual clock allows none."
        <hidden>
        (anArray isEmpty or: [Smalltalk isolateId ~= 0 or: [Time isVirtual]]) ifTrue: [^anArray collect: aBlock].
        ^(self basicNew setBlock: aBlock elements: anArray) run
    ]

    "Private"

    ParallelWork class >> pool [
        <atomic>
        | kept |
        kept := (Pool ifNil: [#()]) select: [:each | each isRunning].
        IsolatePost current shareStateWith: (kept collect: [:each | each id]).
        ^Pool := kept , ((kept size + 1 to: Isolate coreCount) collect: [:each | Isolate start])
    ]

    ParallelWork class >> serve: aBlock [
        [| call |
         call := Process receive.
         [call reply: (call message collect: aBlock)] on: Error do: [:error | call failWith: error]] repeat
    ]

    setBlock: aBlock elements: anArray [
        block := aBlock.
        elements := anArray.
        results := Array new: anArray size.
        next := 1
    ]

    run [
        <hidden>
        | pool |
        pool := self class pool.
        feeders := (pool first: (pool size min: elements size)) collect: [:each | [self feed: each] newProcess beSliced].
        [feeders do: [:each | each name: 'parallel feeder'; resume]; do: [:each | each join]]
            ensure: [self stopFeeders].
        ^failure ifNil: [results] ifNotNil: [failure copy signal]
    ]

    feed: anIsolate [
        | own worker run |
        own := block.
        Processor activeProcess trapExits: true.
        [[worker := anIsolate spawnLink: [Processor activeProcess name: 'parallel worker'. ParallelWork serve: own].
          [(run := self takeRun) notNil] whileTrue: [
            results replaceFrom: run first to: run last with: (worker call: (elements copyFrom: run first to: run last))]]
                on: Error do: [:error | failure ifNil: [failure := error]. self stopFeeders]]
                    ensure: [worker ifNotNil: [worker exit: #kill]]
    ]

    takeRun [
        <atomic>
        | first |
        (first := next) > elements size ifTrue: [^nil].
        next := first + ((elements size - first + 1) // (4 * feeders size) min: 20000 max: 1).
        ^first to: next - 1
    ]

    stopFeeders [ feeders do: [:each | each isActiveProcess ifFalse: [each exit: #kill]] ]
]

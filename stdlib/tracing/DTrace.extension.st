DTrace class extend [
    subscribe: globs [
        "Answer a TraceSubscription to the probes that match, such as 'process_*,gc_done'."
        <hidden>
        ^self subscribe: globs capacity: 100000
    ]

    subscribe: globs capacity: eventCount [
        <hidden>
        ^TraceSubscription new open: globs capacity: eventCount
    ]

    trace: globs during: aBlock [
        "Answer a TraceLog of what all processes fire while the block runs.

         (DTrace trace: 'dtrace' during: [dtrace(#[1 2])]) first at: #data >>> #[1 2]"
        <hidden>
        | subscription |
        [subscription := self subscribe: globs. aBlock value. subscription close]
            ifCurtailed: [subscription ifNotNil: [subscription close]].
        ^TraceLog takeAllOf: subscription
    ]

    on: globs do: aBlock [
        "Give each event to the block, in a new process. Answer the subscription, to close."
        <hidden>
        | subscription |
        subscription := self subscribe: globs.
        [[subscription do: aBlock] ensure: [subscription close]] spawnNamed: 'tracer'.
        ^subscription
    ]
]

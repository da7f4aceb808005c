Supervisor extend [
    child: name in: anIsolate do: aBlock [
        "A permanent child whose process runs in that isolate."
        <hidden>
        anIsolate isCurrent ifTrue: [^self child: name do: aBlock].
        IsolatedChild check: aBlock.
        self child: name do: [(IsolatedChild named: name do: aBlock) runIn: anIsolate]
    ]

    child: name isolated: aBlock [
        "The same in an isolate of its own, which starts and ends with each run of the child."
        <hidden>
        IsolatedChild check: aBlock.
        self child: name do: [(IsolatedChild named: name do: aBlock) runAlone]
    ]
]

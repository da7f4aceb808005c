UnhandledError extend [
    asOutcome [
        "Answer what the host is told. Ask from inside a handler, while the stack is there."
        <hidden>
        | cause |
        cause := exception ifNil: [self].
        ^{cause. cause safeDescription. cause stackReport}
    ]
]

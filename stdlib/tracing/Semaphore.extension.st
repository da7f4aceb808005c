Semaphore extend [
    awaitEventOf: aHandle until: deadline [
        "Private to TraceSubscription. Answer false if the deadline came first."
        <primitive: 'subscriptionAwait'>
        ^self primitiveFailed
    ]
]

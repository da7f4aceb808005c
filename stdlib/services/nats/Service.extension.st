Service extend [
    serveAt: oneOrMoreUrls [
        "Take calls, casts and jobs from a NATS broker, beside any other VMs that do, until the service
         stops. This starts it if need be, and returns once the broker knows."
        <hidden>
        | broker |
        broker := NatsBroker at: (NatsAddress from: oneOrMoreUrls).
        self isRunning ifFalse: [self start].
        routes := routes select: [:each | each isServing].
        (routes anySatisfy: [:each | each broker == broker])
            ifFalse: [routes := routes copyWith: ((NatsRoute for: self) serveOn: broker)]
    ]

    jobAttempts: count firstPause: aDuration [
        "A job that fails is tried so many times in all. Each pause is twice the last, up to an hour."
        <hidden>
        jobRetries := (self checkedCount: count atLeast: 1) -> (self checkedTimeout: (aDuration ifNil: [0]))
    ]

    jobAttempts [ ^jobRetries key ]

    "Private"

    pauseAfterAttempt: count [ ^jobRetries value * (1 << (count - 1 min: 40)) min: 1 hour ]
]

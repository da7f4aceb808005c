Object subclass: NatsMessage [
    "One message from a broker, in the form in which the VM gives it."
    | fields |

    NatsMessage class >> from: anArray [ ^self basicNew setFields: anArray ]

    setFields: anArray [ fields := anArray ]

    subscription [ ^fields first ]

    bytes [ ^fields at: 2 ]

    text [ ^self bytes utf8Decoded ]

    json [ ^Json parse: self text ]

    subject [ ^fields at: 3 ]

    replyTo [ ^fields at: 4 ]

    traceparent [ ^fields at: 5 ]

    isFromServer [
        "Answer whether it only says that nobody listens, or that a wait is over."
        ^fields last notEmpty and: [self bytes isEmpty]
    ]

    isTimeout [ ^fields last = '408' ]

    operation [ ^(self subject copyAfterLast: $.) copyReplaceAll: '~' with: '.' ]
]

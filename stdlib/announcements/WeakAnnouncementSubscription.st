AnnouncementSubscription subclass: WeakAnnouncementSubscription [
    "A subscription that lapses once nothing else refers to its subscriber. The action nearly always
     refers to the subscriber, so it is held only as the value of that weak key."
    | link |

    action [ ^link values at: 1 ifAbsent: [nil] ]

    subscriber [ ^link keys at: 1 ifAbsent: [nil] ]

    isLapsed [ ^self subscriber isNil ]

    "Private"

    setAction: aValuable subscriber: anObject [
        anObject ifNil: [^InvalidArgument signal: 'A weak subscription needs a subscriber'].
        link := WeakIdentityKeyDictionary new.
        link at: anObject put: aValuable
    ]
]

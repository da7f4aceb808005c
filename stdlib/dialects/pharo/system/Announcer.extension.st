Announcer extend [
    handleSubscriberClass: aClass [ ^(self subscriptionsForClass: aClass) notEmpty ]
    subscriptionsForClass: aClass [
        "Answer the subscriber of each."
        ^registry subscriptions collect: [:each | each subscriber] thenSelect: [:each | each isKindOf: aClass]
    ]

    suspendAllWhileStoring: aBlock [
        "Answer the classes of what was announced meanwhile, which nobody has heard."
        | stored own |
        stored := OrderedCollection new.
        own := registry.
        registry := SubscriptionRegistry new.
        [self when: Announcement do: [:each | stored add: each class] for: self. aBlock value] ensure: [registry := own].
        ^stored
    ]
]

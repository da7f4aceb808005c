Object subclass: WeakSubscriptionBuilder [
    "What Announcer>>weak answers: it subscribes as the announcer does, but weakly."
    | announcer |

    WeakSubscriptionBuilder class >> on: anAnnouncer [ ^self new announcer: anAnnouncer ]

    announcer: anAnnouncer [ announcer := anAnnouncer ]

    weak [ ^self ]

    when: aClass do: aBlock [ ^self when: aClass do: aBlock for: aBlock receiver ]

    when: aClass do: aBlock for: subscriber [
        ^announcer subscriptions add: (WeakAnnouncementSubscription
            announcer: announcer class: aClass action: aBlock subscriber: subscriber)
    ]

    when: aClass send: selector to: subscriber [
        ^self when: aClass do: (MessageSend receiver: subscriber selector: selector) for: subscriber
    ]
]

Object subclass: SubscriptionRegistry [
    "The subscriptions of one Announcer. Any process may change them, even during a delivery, which
     goes to those that were there when it began."
    | subscriptions prevented |

    initialize [
        prevented := #().
        self reset
    ]

    "Accessing"

    subscriptions [
        "Answer a copy, having dropped the weak ones whose subscribers are gone."
        <atomic>
        subscriptions removeAllSuchThat: [:each | each isLapsed].
        ^subscriptions asArray
    ]

    numberOfSubscriptions [ ^self subscriptions size ]

    subscriptionsOf: subscriber do: aBlock [
        self subscriptions do: [:each | each subscriber == subscriber ifTrue: [aBlock value: each]]
    ]

    "Changing"

    add: aSubscription [
        <atomic>
        ^subscriptions add: aSubscription
    ]

    remove: aSubscription [
        <atomic>
        ^subscriptions remove: aSubscription ifAbsent: [nil]
    ]

    removeSubscriber: subscriber [
        <atomic>
        subscriptions removeAllSuchThat: [:each | each subscriber == subscriber]
    ]

    replace: aSubscription with: another [
        <atomic>
        subscriptions replaceAll: aSubscription with: another.
        ^another
    ]

    reset [ subscriptions := OrderedCollection new ]

    "Delivering"

    deliver: anAnnouncement [
        (prevented anySatisfy: [:kind | kind handlesAnnouncement: anAnnouncement]) ifTrue: [^self].
        self deliver: anAnnouncement to: self subscriptions readStream
    ]

    prevent: aClass during: aBlock [
        "Processes may leave in another order than they came."
        self startPreventing: aClass.
        ^aBlock ensure: [self stopPreventing: aClass]
    ]

    "Private"

    startPreventing: aClass [
        <atomic>
        prevented := prevented copyWith: aClass
    ]

    stopPreventing: aClass [
        <atomic>
        prevented := prevented copyWithoutIndex: (prevented indexOf: aClass)
    ]

    deliver: anAnnouncement to: waiting [
        "A subscriber that fails must not cost the later ones their turn."
        [[waiting atEnd] whileFalse: [waiting next deliver: anAnnouncement]]
            ifCurtailed: [self deliver: anAnnouncement to: waiting]
    ]
]

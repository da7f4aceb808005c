Object subclass: SubscriptionRegistry [
    "The subscriptions of one Announcer. Any process may change them, even during a delivery, which
     goes to those that were there when it began.

     `groups` holds them by the identity hash of their subscriber, which keeps no subscriber alive.
     `places` has that hash for each, and its link in `subscriptions`."
    | subscriptions places groups prevented |

    initialize [
        prevented := #().
        self reset
    ]

    "Accessing"

    subscriptions [
        "Answer a copy, having dropped the weak ones whose subscribers are gone."
        <atomic>
        | live |
        live := OrderedCollection new: places size.
        subscriptions linksDo: [:each |
            each value isLapsed
                ifTrue: [self remove: each value]
                ifFalse: [live addLast: each value]].
        ^live asArray
    ]

    numberOfSubscriptions [ ^self subscriptions size ]

    subscriptionsOf: subscriber do: aBlock [
        self subscriptions do: [:each | each subscriber == subscriber ifTrue: [aBlock value: each]]
    ]

    hasSubscriber: subscriber [
        <atomic>
        ^(self groupOf: subscriber) anySatisfy: [:each |
            each subscriber == subscriber and: [each isLapsed not]]
    ]

    "Changing"

    add: aSubscription [
        <atomic>
        (places includesKey: aSubscription)
            ifFalse: [self place: aSubscription at: (subscriptions addLast: aSubscription)].
        ^aSubscription
    ]

    remove: aSubscription [
        <atomic>
        | place group |
        place := places removeKey: aSubscription ifAbsent: [^nil].
        subscriptions removeLink: place value.
        group := groups at: place key.
        group remove: aSubscription.
        group isEmpty ifTrue: [groups removeKey: place key].
        ^aSubscription
    ]

    removeSubscriber: subscriber [
        <atomic>
        (self groupOf: subscriber) asArray do: [:each |
            each subscriber == subscriber ifTrue: [self remove: each]]
    ]

    replace: aSubscription with: another [
        <atomic>
        | link |
        aSubscription == another ifTrue: [^another].
        link := (places at: aSubscription ifAbsent: [^another]) value.
        self remove: another.
        self place: another at: (subscriptions add: another afterLink: link).
        self remove: aSubscription.
        ^another
    ]

    reset [
        <atomic>
        subscriptions := DoubleLinkedList new.
        places := IdentityDictionary new.
        groups := Dictionary new
    ]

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

    groupOf: subscriber [ ^groups at: subscriber identityHash ifAbsent: [#()] ]

    place: aSubscription at: aLink [
        | hash |
        hash := aSubscription subscriber identityHash.
        places at: aSubscription put: hash -> aLink.
        (groups at: hash ifAbsentPut: [IdentitySet new]) add: aSubscription
    ]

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

Object subclass: SubscriptionRegistry [
    "The subscriptions of one Announcer. Any process may change them, even during a delivery, which
     goes to those that were there when it began.

     `subscriptions` has them in order. `groups` finds their links there by the identity hash of the
     subscriber, which keeps no subscriber alive. A group is one link, or else an IdentityDictionary
     of links by subscription."
    | subscriptions groups prevented |

    initialize [
        prevented := #().
        self reset
    ]

    "Accessing"

    subscriptions [
        "Answer a copy, having dropped the weak ones whose subscribers are gone."
        | live link |
        live := OrderedCollection new.
        link := self firstLink.
        [link == nil] whileFalse: [
            link value ifNotNil: [:each |
                each isLapsed ifTrue: [self remove: each] ifFalse: [live addLast: each]].
            link := link nextLink].
        ^live asArray
    ]

    numberOfSubscriptions [ ^self subscriptions size ]

    subscriptionsOf: subscriber do: aBlock [
        self subscriptions do: [:each | each subscriber == subscriber ifTrue: [aBlock value: each]]
    ]

    hasSubscriber: subscriber [
        self groupOf: subscriber do: [:each | each isLapsed ifFalse: [^true]].
        ^false
    ]

    "Changing"

    add: aSubscription [
        <atomic>
        (self linkOf: aSubscription) ifNil: [self index: (subscriptions addLast: aSubscription)].
        ^aSubscription
    ]

    remove: aSubscription [
        "The link keeps its successor, for a process that has got that far in reading the list."
        <atomic>
        | link next |
        link := (self linkOf: aSubscription) ifNil: [^nil].
        self unindex: aSubscription.
        next := link nextLink.
        (subscriptions removeLink: link) value: nil; nextLink: next.
        ^aSubscription
    ]

    removeSubscriber: subscriber [
        | found |
        found := OrderedCollection new: 1.
        self groupOf: subscriber do: [:each | found addLast: each].
        found do: [:each | self remove: each]
    ]

    replace: aSubscription with: another [
        <atomic>
        | link |
        aSubscription == another ifTrue: [^another].
        link := (self linkOf: aSubscription) ifNil: [^another].
        self remove: another; unindex: aSubscription.
        link value: another.
        self index: link.
        ^another
    ]

    reset [
        <atomic>
        subscriptions := DoubleLinkedList new.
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

    firstLink [
        <atomic>
        ^subscriptions isEmpty ifFalse: [subscriptions firstLink]
    ]

    groupOf: subscriber do: aBlock [
        | group visit |
        group := groups at: subscriber identityHash ifAbsent: [^self].
        visit := [:link |
            link value ifNotNil: [:each |
                each subscriber == subscriber ifTrue: [aBlock value: each]]].
        group isDictionary ifTrue: [group valuesDo: visit] ifFalse: [visit value: group]
    ]

    linkOf: aSubscription [
        | group |
        aSubscription ifNil: [^nil].
        group := groups at: aSubscription subscriberHash ifAbsent: [^nil].
        group isDictionary ifTrue: [^group at: aSubscription ifAbsent: [nil]].
        ^group value == aSubscription ifTrue: [group]
    ]

    index: aLink [
        | hash group |
        hash := aLink value subscriberHash.
        group := groups at: hash ifAbsent: [^groups at: hash put: aLink].
        group isDictionary ifFalse: [
            group := groups at: hash put: (IdentityDictionary with: group value -> group)].
        group at: aLink value put: aLink
    ]

    unindex: aSubscription [
        | hash group |
        hash := aSubscription subscriberHash.
        group := groups at: hash.
        (group isDictionary and: [group size > 1])
            ifTrue: [group removeKey: aSubscription]
            ifFalse: [groups removeKey: hash]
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

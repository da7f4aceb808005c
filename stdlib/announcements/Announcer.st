Object subclass: Announcer [
    "Delivers announcements to its subscribers, in the order in which they subscribed.

         announcer when: Deposited do: [:event | total := total + event amount] for: self.
         announcer weak when: Deposited send: #refresh to: view.
         announcer announce: (Deposited amount: 5).

     (Announcer new when: Announcement do: [] for: 1; numberOfSubscriptions) >>> 1"
    | registry |

    initialize [ registry := SubscriptionRegistry new ]

    "Announcing"

    announce: anAnnouncementOrClass [
        "Answer the announcement, in which subscribers may have left something."
        | announcement |
        announcement := anAnnouncementOrClass asAnnouncement.
        announcement prepareForDelivery.
        registry deliver: announcement.
        ^announcement
    ]

    suspendAllWhile: aBlock [ ^self prevent: Announcement during: aBlock ]

    prevent: aClass during: aBlock [
        "Drop the announcements of this kind that are made while aBlock runs."
        ^registry prevent: aClass during: aBlock
    ]

    "Subscribing"

    when: aClass do: aBlock [ ^self when: aClass do: aBlock for: aBlock receiver ]

    when: aClass do: aBlock for: subscriber [
        "Answer the subscription. The block may take the announcement, and then the announcer."
        ^registry add: (AnnouncementSubscription
            announcer: self class: aClass action: aBlock subscriber: subscriber)
    ]

    when: aClass send: selector to: subscriber [
        ^self when: aClass do: (MessageSend receiver: subscriber selector: selector) for: subscriber
    ]

    weak [
        "Answer a stand-in whose subscriptions do not keep their subscribers alive."
        ^WeakSubscriptionBuilder on: self
    ]

    unsubscribe: subscriber [ registry removeSubscriber: subscriber ]

    removeSubscription: aSubscription [ ^registry remove: aSubscription ]

    replace: aSubscription with: another [ ^registry replace: aSubscription with: another ]

    "Asking"

    subscriptions [ ^registry ]

    numberOfSubscriptions [ ^registry numberOfSubscriptions ]

    hasSubscriber: anObject [ ^registry hasSubscriber: anObject ]

    handleEventClass: aClass [
        ^registry subscriptions anySatisfy: [:each | each announcementClass == aClass]
    ]
]

Announcer extend [
    handleSubscriberClass: aClass [ ^self handleEventClass: aClass ]
    subscriptionsForClass: aClass [ ^registry subscriptions select: [:each | each subscriber class == aClass] thenCollect: [:each | each announcementClass] ]
]

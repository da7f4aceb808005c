Object subclass: AnnouncementSubscription [
    "What one subscriber wants done when an announcer announces one kind of thing."
    | announcer announcementClass action subscriber subscriberHash |

    AnnouncementSubscription class >> announcer: anAnnouncer class: aClass action: aValuable
            subscriber: anObject [
        ^self new
            setAnnouncer: anAnnouncer class: aClass;
            setAction: aValuable subscriber: anObject;
            yourself
    ]

    "Accessing"

    announcer [ ^announcer ]

    announcementClass [ ^announcementClass ]

    action [ ^action ]

    subscriber [ ^subscriber ]

    isLapsed [ ^false ]

    subscriberHash [
        "This outlasts a subscriber that is held weakly."
        ^subscriberHash ifNil: [subscriberHash := self subscriber identityHash]
    ]

    "Delivering"

    handlesAnnouncement: anAnnouncement [ ^announcementClass handlesAnnouncement: anAnnouncement ]

    deliver: anAnnouncement [
        (self handlesAnnouncement: anAnnouncement) ifFalse: [^self].
        self action ifNotNil: [:valuable | valuable cull: anAnnouncement cull: announcer]
    ]

    "Converting"

    makeStrong [ ^self replaceWithKind: AnnouncementSubscription ]

    makeWeak [ ^self replaceWithKind: WeakAnnouncementSubscription ]

    "Private"

    setAnnouncer: anAnnouncer class: aClass [
        announcer := anAnnouncer.
        announcementClass := aClass
    ]

    setAction: aValuable subscriber: anObject [
        action := aValuable.
        subscriber := anObject
    ]

    replaceWithKind: aClass [
        self class == aClass ifTrue: [^self].
        ^announcer replace: self with: (aClass
            announcer: announcer
            class: announcementClass
            action: self action
            subscriber: self subscriber)
    ]
]

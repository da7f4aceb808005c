Object subclass: AnnouncementSet [
    "Several kinds of announcement to subscribe to at once: `Opened, Closed`, `Change - Trivial` or
     `Moved where: [:event | event distance > 10]`.

     (Announcement - Announcement handlesAnnouncement: Announcement new) >>> false"
    | kinds exclusions conditions |

    AnnouncementSet class >> with: aClass [ ^self new , aClass ]

    initialize [
        kinds := #().
        exclusions := #().
        conditions := #()
    ]

    "Combining"

    , aClass [
        "Each of these answers a new set, since a subscription may hold this one."
        (exclusions isEmpty and: [conditions isEmpty]) ifFalse: [^(self class with: self) , aClass].
        ^self copy addKind: aClass
    ]

    - aClass [ ^self copy addExclusion: aClass ]

    where: aBlock [ ^self copy addCondition: aBlock ]

    "Testing"

    size [ ^kinds size ]

    includes: aClass [ ^kinds includes: aClass ]

    handlesAnnouncement: anAnnouncement [
        | handles |
        handles := [:kind | kind handlesAnnouncement: anAnnouncement].
        ^(kinds anySatisfy: handles)
            and: [(exclusions noneSatisfy: handles)
            and: [conditions allSatisfy: [:each | each cull: anAnnouncement]]]
    ]

    "Private"

    addKind: aClass [ (kinds includes: aClass) ifFalse: [kinds := kinds copyWith: aClass] ]

    addExclusion: aClass [ exclusions := exclusions copyWith: aClass ]

    addCondition: aBlock [ conditions := conditions copyWith: aBlock ]
]

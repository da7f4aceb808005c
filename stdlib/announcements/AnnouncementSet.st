Object subclass: AnnouncementSet [
    "Several kinds of announcement to subscribe to at once: `Opened, Closed`, `Change - Trivial` or
     `Moved where: [:event | event distance > 10]`.

     (Announcement - Announcement handlesAnnouncement: Announcement new) >>> false"
    | kinds exclusions condition |

    AnnouncementSet class >> with: aClass [ ^self new , aClass ]

    initialize [
        kinds := #().
        exclusions := #().
        condition := [true]
    ]

    "Combining"

    , aClass [ kinds := kinds copyWith: aClass ]

    - aClass [ exclusions := exclusions copyWith: aClass ]

    where: aBlock [ condition := aBlock ]

    "Testing"

    size [ ^kinds size ]

    includes: aClass [ ^kinds includes: aClass ]

    handlesAnnouncement: anAnnouncement [
        | handles |
        handles := [:kind | kind handlesAnnouncement: anAnnouncement].
        ^(kinds anySatisfy: handles)
            and: [(exclusions noneSatisfy: handles) and: [condition cull: anAnnouncement]]
    ]
]

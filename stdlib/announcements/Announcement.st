Object subclass: Announcement [
    "An event, which an Announcer delivers to whoever subscribed to its class or to a superclass.
     Subclass it for each kind of event, with variables for what the subscribers need to know.

     (Announcement handlesAnnouncement: Announcement new) >>> true"

    Announcement class >> asAnnouncement [ ^self new ]

    Announcement class >> handlesAnnouncement: anAnnouncement [ ^anAnnouncement isKindOf: self ]

    Announcement class >> , aClass [ ^(AnnouncementSet with: self) , aClass ]

    Announcement class >> - aClass [ ^(AnnouncementSet with: self) - aClass ]

    Announcement class >> where: aBlock [ ^(AnnouncementSet with: self) where: aBlock ]

    asAnnouncement [ ^self ]

    prepareForDelivery [
        "Sent once, before any subscriber sees the receiver."
    ]
]

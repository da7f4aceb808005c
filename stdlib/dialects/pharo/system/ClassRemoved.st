ClassAnnouncement subclass: ClassRemoved [
    "A class has been removed from the system."

    classRemoved [ ^classAffected ]
]

ClassAnnouncement subclass: ClassAdded [
    "A class has been defined."

    classAdded [ ^classAffected ]
]

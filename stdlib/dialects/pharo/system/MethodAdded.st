MethodAnnouncement subclass: MethodAdded [
    "A class has a method for a selector that it did not have."
]

MethodAnnouncement subclass: MethodRemoved [
    "A class has lost a method."
]

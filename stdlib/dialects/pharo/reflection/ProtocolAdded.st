ProtocolAnnouncement subclass: ProtocolAdded [
    "A class has a new protocol."
]

ProtocolAnnouncement subclass: ProtocolRemoved [
    "A class has lost a protocol."
]

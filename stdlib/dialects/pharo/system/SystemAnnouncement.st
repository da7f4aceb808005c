Announcement subclass: SystemAnnouncement [
    "What the SystemAnnouncer announces."
    | timeStamp |

    initialize [ timeStamp := DateAndTime now ]
    timeStamp [ ^timeStamp ]
]

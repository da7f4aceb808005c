MethodAnnouncement subclass: MethodModified [
    "One method has taken the place of another."
    | oldMethod |

    oldMethod [ ^oldMethod ]
    oldMethod: aMethod [ oldMethod := aMethod ]
    newMethod [ ^method ]
]

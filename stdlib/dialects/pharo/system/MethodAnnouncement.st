SystemAnnouncement subclass: MethodAnnouncement [
    "Something has happened to a method."
    | method |

    MethodAnnouncement class >> method: aMethod [ ^self new method: aMethod ]

    method [ ^method ]
    method: aMethod [ method := aMethod ]
    methodAffected [ ^method ]
    selector [ ^method selector ]
    methodClass [ ^method methodClass ]
    classAffected [ ^method methodClass ]
]

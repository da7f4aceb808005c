SystemAnnouncement subclass: ProtocolAnnouncement [
    "A class's protocols have changed."
    | classReorganized protocol |

    ProtocolAnnouncement class >> announce: aProtocol in: aClass [
        SystemAnnouncer isHeard ifTrue: [SystemAnnouncer announce: (self new setClass: aClass protocol: aProtocol)].
        ^aProtocol
    ]

    classReorganized [ ^classReorganized ]
    protocol [ ^protocol ]

    setClass: aClass protocol: aProtocol [
        classReorganized := aClass.
        protocol := aProtocol
    ]
]

Process subclass: HttpProcess [
    "The process of an HttpConnection. A proxy sends many users' requests down one connection, so
     nothing that a handler leaves in its process may reach the next. This notes whatever could,
     and the connection then goes on in a new process. Most requests leave nothing, and cost none."
    | isMarked |

    HttpProcess class >> spawn: aBlock at: priority inheritingFrom: aProcess [
        ^self new start: aBlock at: priority inheritingFrom: aProcess
    ]

    isMarked [
        "Answer whether it has had mail, a child, a link, a monitor, or another name or priority."
        ^isMarked
    ]

    isClean [ ^isMarked not and: [locals isNil] ]

    "What marks it"

    send: anObject [ isMarked := true. ^super send: anObject ]
    deliver: anObject [ isMarked := true. ^super deliver: anObject ]
    name: aString [ isMarked := true. ^super name: aString ]
    priority: anInteger [ <hidden> isMarked := true. ^super priority: anInteger ]
    ties [ isMarked := true. ^super ties ]

    noteReceiveTimedOut [
        "What it waited for may still come."
        isMarked := true
    ]

    bequeathVariablesTo: child [
        "A process that it starts may send it mail at any time."
        isMarked := true.
        super bequeathVariablesTo: child
    ]

    "Private"

    start: aBlock at: priority inheritingFrom: aProcess [
        self name: 'http connection'; create: aBlock priority: priority.
        aProcess bequeathVariablesTo: self.
        isMarked := false.
        self beSliced; resume
    ]
]

Object subclass: PreparedCall [
    "A context that has not begun, which is the only kind that a program can make. It can become a
     process, or be put on top of one as its suspendedContext, which interrupts the process with it.

     (Process forContext: [3] asContext priority: 40) isSuspended >>> true"
    | action |

    PreparedCall class >> of: aBlock [ ^self new setAction: aBlock ]

    action [ ^action ]
    isDead [ ^false ]
    sender [ ^nil ]
    method [ ^nil ]
    privRefresh [ ]
    privSender: aContext [ ]

    setAction: aBlock [ action := aBlock ]
]

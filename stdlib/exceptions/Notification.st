Exception subclass: Notification [
    "News for any handler that cares. With none, the signal answers nil.

     Notification signal >>> nil"

    defaultAction [ ^nil ]
]

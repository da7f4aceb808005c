PositionableStream extend [
    setFrom: start to: stop [
        position := start - 1.
        readLimit := stop
    ]

    oldBack [ ^self back; peekBack ]
]

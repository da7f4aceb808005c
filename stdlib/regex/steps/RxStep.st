Object subclass: RxStep [
    "One step of a pattern that is matched by backtracking. On short texts and with groups, that is
     many times faster than re2, but it may take exponential time. So an RxWalk has a budget, and re2
     takes over when that is spent. Both find the match that Perl would.

     Steps hold nothing of any match. A position counts the characters before it."
    | next |
    next: anRxStep [ next := anRxStep ]

    match: text at: position in: walk [
        "Answer whether I and all that follow me match. A walk that has given up answers true too."
        ^self subclassResponsibility
    ]

    firstPlaceIn: text from: position [
        "Answer a position before which no match starts."
        ^position
    ]
]

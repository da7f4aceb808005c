RxStep subclass: RxMarkStep [
    "Notes where a group starts or ends. It does so on the way back from a match, so an attempt that
     fails leaves nothing to undo, and the last round of a repetition comes first."
    | index |
    index: anInteger [ index := anInteger ]

    match: text at: position in: walk [
        (next match: text at: position in: walk) ifFalse: [^false].
        walk note: position at: index.
        ^true
    ]

    firstPlaceIn: text from: position [ ^next firstPlaceIn: text from: position ]
]

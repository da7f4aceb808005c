Object subclass: RxMatcherState [
    "What one RxMatcher remembers for one process: the last match, and the stream that it scans."
    | match stream subject |

    match [ ^match ]
    match: anRxMatchOrNil [ match := anRxMatchOrNil ]

    subjectOf: aStream for: anRxProgram [
        "A scanner asks about the same ReadStream again and again, so its text is prepared once."
        (aStream == stream and: [aStream isKindOf: ReadStream]) ifFalse: [
            subject := anRxProgram subjectFor: aStream contents.
            stream := aStream].
        ^subject
    ]
]

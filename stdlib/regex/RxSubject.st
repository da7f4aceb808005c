Object subclass: RxSubject [
    "A string made ready for matching, once, so that finding all its matches takes linear time."
    | string encoded isMarked |

    RxSubject class >> on: aString for: anRxPattern [
        aString isString ifFalse: [
            ^RegexMatchingError signal: 'A pattern matches a String, not ', aString printString].
        ^self new setString: aString marks: (anRxPattern marksFor: aString)
    ]

    setString: aString marks: count [
        string := aString.
        isMarked := count > 0.
        encoded := self encode: aString marks: count
    ]

    string [ ^string ]
    encoded [ ^encoded ]
    isMarked [ ^isMarked ]

    encode: aString marks: count [
        <primitive: 'regexEncode'>
        ^RegexMatchingError signal: 'The text is too long to match: the limit is 2 GB of UTF-8'
    ]
]

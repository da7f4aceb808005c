Object subclass: RxSubject [
    "A string made ready for matching, once, so that finding all its matches takes linear time."
    | string encoded isFramed |

    RxSubject class >> on: aString for: anRxPattern [
        aString isString ifFalse: [
            ^RegexMatchingError signal: 'A pattern matches a String, not ', aString printString].
        ^self new setString: aString framed: (anRxPattern needsFramesFor: aString)
    ]

    setString: aString framed: aBoolean [
        string := aString.
        isFramed := aBoolean.
        encoded := self encode: aString framed: aBoolean
    ]

    string [ ^string ]
    encoded [ ^encoded ]
    isFramed [ ^isFramed ]

    copyAfter: start upTo: stop [
        "The positions are those between characters, from 0."
        ^(string copyFrom: start + 1 to: stop) asString
    ]

    encode: aString framed: aBoolean [
        <primitive: 'regexEncode'>
        ^RegexMatchingError signal: 'The text is too long to match: the limit is 2 GB of UTF-8'
    ]
]

Object subclass: HttpLongText [
    "A long String as the body of a response. It is encoded a slice at a time as it goes out, so a
     client that does not read costs a slice, and not a copy of the whole."
    | string |

    HttpLongText class >> isWorthItFor: aString [ ^aString size > 65536 ]

    HttpLongText class >> on: aString [ ^self basicNew setString: aString ]

    HttpLongText class >> slicesOf: textOrBytes do: aBlock [
        "A slice is small enough to be born young: larger copies would bring on major collections."
        | step size |
        step := textOrBytes isString ifTrue: [15000] ifFalse: [32768].
        size := textOrBytes size.
        1 to: size by: step do: [:start |
            aBlock value: (textOrBytes copyFrom: start to: (start + step - 1 min: size))]
    ]

    setString: aString [ string := aString ]

    bytes [ ^string utf8Encoded ]

    size [
        "Answer the number of bytes."
        | count |
        count := 0.
        self slicesDo: [:each | count := count + each size].
        ^count
    ]

    slicesDo: aBlock [ self class slicesOf: string do: [:each | aBlock value: each utf8Encoded] ]

    slicesOfSize: count do: aBlock [
        "Neither more nor less than the head has promised may pass for the whole."
        | left |
        left := count.
        self slicesDo: [:each |
            (left := left - each size) < 0 ifTrue: [^self errorChanged].
            aBlock value: each].
        left = 0 ifFalse: [self errorChanged]
    ]

    errorChanged [ ^IllegalOperation signal: 'The text of a response was changed while it was being sent' ]
]

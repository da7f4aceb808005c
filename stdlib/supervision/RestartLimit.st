Object subclass: RestartLimit [
    "Allows so many restarts in any period of a given length.

     (RestartLimit of: 0 within: 1 seconds asDelay) allowsAnother >>> false"
    | count period expiries |

    RestartLimit class >> of: count within: aDelay [ ^self basicNew setCount: count period: aDelay ]

    setCount: anInteger period: aDelay [
        count := anInteger.
        period := aDelay.
        expiries := OrderedCollection new
    ]

    unused [ ^self class of: count within: period ]

    allowsAnother [
        "If so, it is counted."
        | now |
        now := Time nanosecondClock.
        [expiries notEmpty and: [expiries first <= now]] whileTrue: [expiries removeFirst].
        expiries size < count ifFalse: [^false].
        expiries addLast: period deadline.
        ^true
    ]

    printOn: aStream [
        aStream print: count; nextPutAll: (count = 1 ifTrue: [' restart'] ifFalse: [' restarts']).
        aStream nextPutAll: ' in '; print: period millisecondDelayDuration; nextPutAll: ' ms'
    ]
]

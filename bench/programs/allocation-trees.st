"Many trees that die young, beside one that lives throughout."

Object subclass: Tree [
    | left right |
    Tree class >> ofDepth: depth [
        depth = 0 ifTrue: [^self new].
        ^self new left: (self ofDepth: depth - 1) right: (self ofDepth: depth - 1)
    ]

    left: aTree right: anotherTree [ left := aTree. right := anotherTree ]

    count [
        left isNil ifTrue: [^1].
        ^1 + left count + right count
    ]
]

lasting := Tree ofDepth: 16.
250 timesRepeat: [(Tree ofDepth: 12) count = 8191 ifFalse: [Error signal: 'wrong result']].
lasting count = 131071 ifFalse: [Error signal: 'wrong result'].

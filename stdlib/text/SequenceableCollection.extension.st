SequenceableCollection extend [
    "Splitting"

    splitOn: separator [
        "The separator is an element, a sequence, a test block or a regular expression.

         ('a,,b' splitOn: $,) asArray >>> #('a' '' 'b')
         ('a, b' splitOn: ', ') asArray >>> #('a' 'b')
         (#(1 0 2 3) splitOn: 0) asArray >>> #(#(1) #(2 3))"
        ^separator split: self
    ]

    splitOn: separator do: aBlock [ separator split: self do: aBlock ]
    splitOn: separator indicesDo: aBlock [ separator split: self indicesDo: aBlock ]

    indexAsSeparatorIn: aSequence startingAt: start [
        ^aSequence indexOfSubCollection: self startingAt: start
    ]

    sizeAsSeparator [ ^self size ]

    "Joining"

    join: aCollection [
        "(#(0) join: #(#(1 2) 3)) >>> #(1 2 0 3)"
        | out |
        out := WriteStream on: (self newOfSize: 16).
        aCollection do: [ :each | each appendTo: out ] separatedBy: [ out nextPutAll: self ].
        ^out contents
    ]

    appendTo: aStream [ aStream nextPutAll: self ]

    joinUsing: separator [
        "(#('a' 'b') joinUsing: $/) >>> 'a/b'"
        ^separator join: self
    ]

    joinUsing: separator last: lastSeparator [
        "(#(1 2 3) joinUsing: ', ' last: ' or ') >>> '1, 2 or 3'"
        self size < 2 ifTrue: [ ^separator join: self ].
        ^lastSeparator join: {separator join: self allButLast. self last}
    ]
]

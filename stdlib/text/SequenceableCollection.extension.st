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

    "Searching"

    indexOfLong: part startingAt: start [
        "The search of Knuth, Morris and Pratt, which never steps back. For each length of a match,
         shorter has the longest shorter one that ends at the same place."
        | shorter matched |
        part size > (self size - start + 1) ifTrue: [ ^0 ].
        shorter := Array new: part size withAll: 0.
        2 to: part size do: [ :length |
            shorter at: length put:
                (part extendMatch: (shorter at: length - 1) with: (part at: length) or: shorter) ].
        matched := 0.
        (start max: 1) to: self size do: [ :index |
            matched := part extendMatch: matched with: (self at: index) or: shorter.
            matched = part size ifTrue: [ ^index - matched + 1 ] ].
        ^0
    ]

    extendMatch: count with: anObject or: shorter [
        | matched |
        matched := count.
        [ anObject = (self at: matched + 1) ] whileFalse: [
            matched = 0 ifTrue: [ ^0 ].
            matched := (shorter at: matched) min: matched - 1 ].
        ^matched + 1
    ]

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

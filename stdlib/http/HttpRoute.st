Object subclass: HttpRoute [
    "A method and a pattern of paths, with the block that answers them. In the pattern, :name stands
     for one segment that is not empty, and a last *name for all the rest.

     `parts` has the pattern's segments without their marks. `kinds` has a character for each,
     chosen so that the more exact of two routes has the `kinds` that sort first.

     ((HttpRoute method: 'GET' pattern: '/items/:id' handler: []) matches: #('items' '7')) >>> true"
    | method name parts kinds handler |

    HttpRoute class >> method: aString pattern: pattern handler: aBlock [
        <hidden>
        ^self basicNew setMethod: aString; setPattern: pattern; setHandler: aBlock; yourself
    ]

    method [ ^method ]

    name [ ^name ]

    respondTo: aRequest [
        aRequest setRoute: self; awaitBody.
        ^(handler cull: aRequest) asHttpResponse
    ]

    "Matching"

    matches: segments [
        (segments size = parts size or: [segments size > parts size and: [self hasRest]])
            ifFalse: [^false].
        1 to: parts size do: [:index |
            (self at: index matches: (segments at: index)) ifFalse: [^false]].
        ^true
    ]

    valueOf: parameter in: segments [
        1 to: parts size do: [:index |
            ((self isLiteralAt: index) not and: [(parts at: index) = parameter]) ifTrue: [
                ^(self isRestAt: index)
                    ifTrue: ['/' join: (segments allButFirst: index - 1)]
                    ifFalse: [segments at: index]]].
        ^nil
    ]

    "Comparing"

    isAsExactAs: aRoute [ ^kinds <= aRoute kinds ]

    replaces: aRoute [
        "The names of the parameters make no difference."
        ^method = aRoute method and: [kinds = aRoute kinds and: [self literals = aRoute literals]]
    ]

    kinds [ ^kinds ]

    literals [
        ^parts withIndexCollect: [:each :index | (self isLiteralAt: index) ifTrue: [each]]
    ]

    "Private"

    at: index matches: segment [
        (self isLiteralAt: index) ifTrue: [^(parts at: index) = segment].
        ^segment notEmpty or: [self isRestAt: index]
    ]

    isLiteralAt: index [ ^(kinds at: index) == $l ]
    isRestAt: index [ ^(kinds at: index) == $r ]
    hasRest [ ^self isRestAt: kinds size ]

    kindOf: segment [
        (segment beginsWith: ':') ifTrue: [^$p].
        ^(segment beginsWith: '*') ifTrue: [$r] ifFalse: [$l]
    ]

    setMethod: aString [ method := HttpHeaders checkedMethod: aString ]

    setPattern: pattern [
        | segments |
        (pattern isString and: [pattern beginsWith: '/']) ifFalse: [
            ^InvalidArgument signal:
                'A route''s path starts with a slash, unlike ' , pattern briefDescription].
        name := method , ' ' , pattern asString.
        name beReadOnlyObject.
        segments := (pattern asString splitOn: $/) asArray allButFirst.
        kinds := segments collect: [:each | self kindOf: each] as: String.
        (kinds allButLast includes: $r) ifTrue: [
            ^InvalidArgument signal: 'Only the last segment of ' , pattern , ' may be a wildcard'].
        parts := segments collect: [:each |
            ((self kindOf: each) == $l or: [each = '*']) ifTrue: [each] ifFalse: [each allButFirst]]
    ]

    setHandler: aBlock [
        (aBlock isBlock and: [aBlock numArgs <= 1]) ifFalse: [
            ^InvalidArgument signal:
                'A handler is a block that takes the request, not ' , aBlock briefDescription].
        handler := aBlock
    ]
]

ComposedSortFunction subclass: UndefinedSortFunction [
    "Another order, with nil put before or after everything else.

     (#(2 nil 1) sorted: #yourself ascending undefinedLast) >>> #(1 2 nil)"
    | rankOfNil |

    rankOfNil: sign [ rankOfNil := sign ]
    undefinedFirst [ ^baseSortFunction undefinedFirst ]
    undefinedLast [ ^baseSortFunction undefinedLast ]

    collate: a with: b [
        a ifNil: [^b ifNil: [0] ifNotNil: [rankOfNil]].
        b ifNil: [^rankOfNil negated].
        ^baseSortFunction collate: a with: b
    ]
]

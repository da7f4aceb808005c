ComposedSortFunction subclass: ChainedSortFunction [
    "One order, with a second to settle its ties.

     (#(1 2 3 4) sorted: [:n | n \\ 2] ascending , #yourself descending) >>> #(4 2 3 1)"
    | next |

    ChainedSortFunction class >> startWith: first then: second [ ^(self on: first) next: second ]

    next: aSortFunction [ next := aSortFunction ]

    collate: a with: b [
        | order |
        order := baseSortFunction collate: a with: b.
        ^order = 0 ifTrue: [next collate: a with: b] ifFalse: [order]
    ]
]

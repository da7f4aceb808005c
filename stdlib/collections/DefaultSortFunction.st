SortFunction subclass: DefaultSortFunction [
    "The elements' own order.

     (SortFunction default collate: 1 with: 2) >>> -1"

    collate: a with: b [ ^a threeWayCompareTo: b ]
]

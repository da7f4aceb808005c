ComposedSortFunction subclass: ReverseSortFunction [
    "Another order, backwards.

     (#(1 3 2) sorted: #yourself ascending reversed) >>> #(3 2 1)"

    collate: a with: b [ ^(baseSortFunction collate: a with: b) negated ]
    reversed [ ^baseSortFunction ]
    undefinedFirst [ ^baseSortFunction undefinedLast reversed ]
    undefinedLast [ ^baseSortFunction undefinedFirst reversed ]
]

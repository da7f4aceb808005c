SortFunction subclass: ComposedSortFunction [
    "An order that is made from another."
    | baseSortFunction |

    ComposedSortFunction class >> on: aSortFunction [ ^self new baseSortFunction: aSortFunction ]

    baseSortFunction [ ^baseSortFunction ]
    baseSortFunction: aSortFunction [ baseSortFunction := aSortFunction asSortFunction ]
]

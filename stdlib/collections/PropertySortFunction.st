ComposedSortFunction subclass: PropertySortFunction [
    "The order of what a block or a selector answers for each element.

     (#(-3 1 2) sorted: [:each | each abs] ascending) >>> #(1 2 -3)"
    | property |

    PropertySortFunction class >> property: aBlock [
        ^self property: aBlock collatedWith: SortFunction default
    ]

    PropertySortFunction class >> property: aBlock collatedWith: aSortFunction [
        ^(self on: aSortFunction) property: aBlock
    ]

    property [ ^property ]
    property: aBlock [ property := aBlock ]
    collate: a with: b [ ^baseSortFunction collate: (property value: a) with: (property value: b) ]
    undefinedFirst [ ^self copy baseSortFunction: baseSortFunction undefinedFirst ]
    undefinedLast [ ^self copy baseSortFunction: baseSortFunction undefinedLast ]
]

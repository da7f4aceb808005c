BlockClosure extend [
    "Sort functions"

    ascending [ ^self asSortFunction ]
    descending [ ^self asSortFunction reversed ]
    collatedBy: aSortFunction [ ^PropertySortFunction property: self collatedWith: aSortFunction ]

    asSortFunction [
        self numArgs = 1 ifTrue: [^PropertySortFunction property: self].
        self numArgs = 2 ifTrue: [^CollatorBlockFunction usingBlock: self].
        ^self error: 'A sort function needs a block of one or two arguments'
    ]
]

Symbol extend [
    "Sort functions"

    ascending [ ^self asSortFunction ]
    descending [ ^self asSortFunction reversed ]
    asSortFunction [ ^PropertySortFunction property: self ]
    collatedBy: aSortFunction [ ^PropertySortFunction property: self collatedWith: aSortFunction ]
]

LinkedList extend [
    rechain: aBlock [
        "aBlock is given each link, and answers the value or link to keep in its place, or nil."
        | links |
        links := OrderedCollection new.
        self linksDo: [:each | links add: each].
        self removeAll.
        links do: [:each | (aBlock value: (each nextLink: nil; yourself)) ifNotNil: [:kept | self add: kept]]
    ]
]

Collection subclass: DoubleLinkedList [
    "A chain that runs both ways. Adding and removing answer the link, and with a link in hand
     either takes constant time anywhere in the list.

     (DoubleLinkedList new add: 1; add: 2; removeFirst) value >>> 1"
    | head tail |

    isEmpty [ ^head == nil ]
    forManySearches [ ^RepeatedSearch in: self ]
    first [ ^self firstLink value ]
    last [ ^self lastLink value ]
    firstLink [ ^head ifNil: [self errorEmptyCollection] ]

    lastLink [ ^tail ifNil: [self errorEmptyCollection] ]

    = other [ ^self species == other species and: [self asArray = other asArray] ]

    "Adding"

    add: anObject [ ^self addLast: anObject ]
    addFirst: anObject [ ^self link: anObject asDoubleLink between: nil and: head ]
    addLast: anObject [ ^self link: anObject asDoubleLink between: tail and: nil ]

    add: anObject afterLink: aLink [
        ^self link: anObject asDoubleLink between: aLink and: aLink nextLink
    ]

    add: anObject beforeLink: aLink [
        ^self link: anObject asDoubleLink between: aLink previousLink and: aLink
    ]

    "Removing"

    removeFirst [ ^self removeLink: self firstLink ]
    removeLast [ ^self removeLink: self lastLink ]
    removeAll [ head := tail := nil ]

    removeLink: aLink [
        (aLink previousLink == nil and: [aLink ~~ head]) ifTrue: [^self errorNotFound: aLink].
        self join: aLink previousLink to: aLink nextLink.
        ^aLink clearLinks
    ]

    remove: anObject ifAbsent: aBlock [
        self linksDo: [:each | each value = anObject ifTrue: [^self removeLink: each]].
        ^aBlock value
    ]

    removeAllSuchThat: aBlock [
        "Nothing is removed if the block fails."
        | links |
        links := OrderedCollection new.
        self linksDo: [:each | (aBlock value: each value) ifTrue: [links addLast: each]].
        links do: [:each | self removeLink: each]
    ]

    removesInBulk: aCollection [
        ^BulkRemoval suits: aCollection from: self like: DoubleLinkedList
    ]

    removeAtIndices: indices [
        "The indices ascend. The links after the last of them are not visited."
        | link position |
        link := head.
        position := 1.
        indices do: [:index | | unwanted |
            index - position timesRepeat: [link := link nextLink].
            unwanted := link.
            link := link nextLink.
            position := index + 1.
            self removeLink: unwanted]
    ]

    "Enumerating. A block may remove the link that it is given."

    do: aBlock [ self linksDo: [:each | aBlock value: each value] ]
    reverseDo: aBlock [ self reverseLinksDo: [:each | aBlock value: each value] ]

    linksDo: aBlock [
        | link next |
        next := head.
        [(link := next) == nil] whileFalse: [next := link nextLink. aBlock value: link]
    ]

    reverseLinksDo: aBlock [
        | link next |
        next := tail.
        [(link := next) == nil] whileFalse: [next := link previousLink. aBlock value: link]
    ]

    deepCopy [ ^self shallowCopy removeAll; addAll: self asArray deepCopy; yourself ]

    postCopy [
        | elements |
        elements := self asArray.
        self removeAll; addAll: elements
    ]

    "Private"

    link: aLink between: previous and: next [
        self join: previous to: aLink; join: aLink to: next.
        ^aLink
    ]

    join: previous to: next [
        previous ifNil: [head := next] ifNotNil: [previous nextLink: next].
        next ifNil: [tail := previous] ifNotNil: [next previousLink: previous]
    ]
]

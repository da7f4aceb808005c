SequenceableCollection subclass: LinkedList [
    "A chain of Links, whose elements are the links' values. It remembers the link that was last
     found by index, so going through it with at: takes constant time a step.

     (LinkedList new add: 2; addFirst: 1; yourself) asArray >>> #(1 2)"
    | firstLink lastLink linkCount cursorLink cursorIndex |

    LinkedList class >> new: capacity [ ^self new ]
    LinkedList class >> ofSize: size [ ^self new: size withAll: nil ]

    LinkedList class >> new: size withAll: value [
        ^self new add: value withOccurrences: size; yourself
    ]

    species [ ^self class ]

    "Accessing"

    size [ ^linkCount ifNil: [0] ]
    isEmpty [ ^firstLink == nil ]
    first [ ^self firstLink value ]
    last [ ^self lastLink value ]
    firstLink [ ^firstLink ifNil: [self errorEmptyCollection] ]
    lastLink [ ^lastLink ifNil: [self errorEmptyCollection] ]
    at: index [ ^(self linkAt: index) value ]
    linkAt: index [ ^self linkAt: index ifAbsent: [self errorSubscriptBounds: index] ]
    linkOf: anObject [ ^self linkOf: anObject ifAbsent: [self errorNotFound: anObject] ]

    at: index put: anObject [
        self at: index putLink: anObject asLink.
        ^anObject
    ]

    at: index putLink: aLink [
        | old previous |
        old := self linkAt: index ifAbsent: [^self errorSubscriptBounds: index].
        (old class == ValueLink and: [aLink class == ValueLink]) ifTrue: [^old value: aLink value].
        previous := self linkAt: index - 1 ifAbsent: [nil].
        self unlink: old after: previous.
        ^self link: aLink after: previous
    ]

    linkAt: index ifAbsent: aBlock [
        | link start |
        (index isInteger and: [index between: 1 and: self size]) ifFalse: [^aBlock value].
        "Another process may move the cursor at any send, so its parts are read and set together."
        link := cursorLink.
        start := cursorIndex.
        (link == nil or: [start > index]) ifTrue: [link := firstLink. start := 1].
        start + 1 to: index do: [:each | link := link nextLink].
        cursorIndex := index.
        ^cursorLink := link
    ]

    linkOf: anObject ifAbsent: aBlock [
        self linksDo: [:each | (each == anObject or: [each value = anObject]) ifTrue: [^each]].
        ^aBlock value
    ]

    swap: oneIndex with: otherIndex [
        "An element that is its own link cannot be in two places, even for a moment."
        | one other |
        one := self at: oneIndex.
        other := self at: otherIndex.
        self at: oneIndex put: nil; at: otherIndex put: one; at: oneIndex put: other
    ]

    "Adding"

    add: anObject [ ^self addLast: anObject ]
    addFirst: anObject [ ^self add: anObject afterLink: nil ]
    addLast: anObject [ ^self add: anObject afterLink: lastLink ]
    add: anObject after: old [ ^self add: anObject afterLink: (self linkOf: old) ]
    add: anObject before: old [ ^self add: anObject beforeLink: (self linkOf: old) ]
    add: anObject beforeLink: aLink [ ^self add: anObject afterLink: (self linkBefore: aLink) ]

    add: anObject afterLink: aLink [
        self link: anObject asLink after: aLink.
        ^anObject
    ]

    "Removing"

    removeFirst [ ^(self unlink: self firstLink after: nil) value ]
    removeLast [ ^(self removeLink: self lastLink) value ]
    removeAt: index [ ^(self removeLink: (self linkAt: index)) value ]
    removeLink: aLink [ ^self unlink: aLink after: (self linkBefore: aLink) ]
    removeAll [ firstLink := lastLink := linkCount := cursorLink := nil ]

    removeLink: aLink ifAbsent: aBlock [
        self linksDo: [:each | each == aLink ifTrue: [^self removeLink: aLink]].
        ^aBlock value
    ]

    remove: anObject ifAbsent: aBlock [
        self removeLink: (self linkOf: anObject ifAbsent: [^aBlock value]).
        ^anObject
    ]

    removeAllSuchThat: aBlock [
        | kept |
        self linksDo: [:each |
            (aBlock value: each value)
                ifTrue: [self unlink: each after: kept]
                ifFalse: [kept := each]]
    ]

    removesInBulk: aCollection [
        "A link stands for its element too, which no hash can tell."
        ^self size > 32
            and: [(BulkRemoval suits: aCollection from: self like: LinkedList)
            and: [aCollection noneSatisfy: [:each | each class includesBehavior: Link]]]
    ]

    removeAtIndices: indices [
        "The indices ascend."
        (indices collect: [:each | self linkAt: each - 1 ifAbsent: [nil]]) reverseDo: [:previous |
            self
                unlink: (previous ifNil: [firstLink] ifNotNil: [previous nextLink])
                after: previous]
    ]

    "Enumerating and copying"

    do: aBlock [ self linksDo: [:each | aBlock value: each value] ]
    reverseDo: aBlock [ self asArray reverseDo: aBlock ]
    reversed [ ^self copyOfAll: self asArray reverseInPlace ]
    select: aBlock [ ^self copyOfAll: (self asArray select: aBlock) ]
    copyFrom: start to: stop [ ^self copyOfAll: (self asArray copyFrom: start to: stop) ]
    , aCollection [ ^self copyOfAll: self asArray , aCollection ]
    copyWith: anObject [ ^self , {anObject} ]

    linksDo: aBlock [
        "The block may remove the link that it is given."
        | link next |
        link := firstLink.
        [link == nil] whileFalse: [
            next := link nextLink.
            aBlock value: link.
            link := link nextLink ifNil: [next]]
    ]

    deepCopy [ ^self shallowCopy removeAll; addAll: self asArray deepCopy; yourself ]

    postCopy [
        | link |
        link := firstLink.
        self removeAll.
        [link == nil] whileFalse: [
            self link: link copy after: lastLink.
            link := link nextLink]
    ]

    "Private"

    copyOfAll: elements [
        "A link can be in only one list, so the new list gets copies."
        ^self species withAll: (elements collect: [:each | each asLink copy])
    ]

    linkBefore: aLink [
        | previous |
        self linksDo: [:each |
            each == aLink ifTrue: [^previous].
            previous := each].
        ^self errorNotFound: aLink
    ]

    link: aLink after: previous [
        "With no previous link, it becomes the first."
        previous
            ifNil: [aLink nextLink: firstLink. firstLink := aLink]
            ifNotNil: [aLink nextLink: previous nextLink. previous nextLink: aLink].
        previous == lastLink ifTrue: [lastLink := aLink].
        linkCount := self size + 1.
        cursorLink := nil.
        ^aLink
    ]

    unlink: aLink after: previous [
        previous ifNil: [firstLink := aLink nextLink] ifNotNil: [previous nextLink: aLink nextLink].
        aLink == lastLink ifTrue: [lastLink := previous].
        aLink nextLink: nil.
        linkCount := linkCount - 1.
        cursorLink := nil.
        ^aLink
    ]
]

OrderedCollection subclass: SortedCollection [
    "A sequence that keeps itself in order. The sort block says whether its first argument may come
     before its second, and nil stands for <=. A new element goes after those that rank the same.
     Two are equal if their elements are, since blocks cannot be compared.

     (#(3 1) asSortedCollection add: 2; yourself) asArray >>> #(1 2 3)"
    | sortBlock |

    SortedCollection class >> sortBlock: aBlock [ ^self new sortBlock: aBlock ]
    SortedCollection class >> sortUsing: aBlock [ ^self sortBlock: aBlock ]

    SortedCollection class >> new: size withAll: value [
        ^self withAll: (Array new: size withAll: value)
    ]

    sortBlock [ ^sortBlock ]

    sortBlock: aBlock [
        super sort: aBlock.
        sortBlock := aBlock
    ]

    sort [ self reSort ]
    sort: aBlock [ self sortBlock: aBlock ]
    sorted: aBlock [ ^self copy sortBlock: aBlock ]
    reSort [ super sort: sortBlock ]

    median [
        "#(4 1 2 9) median >>> 3"
        | middle |
        middle := self emptyCheck size + 1 // 2.
        self size odd ifTrue: [^self at: middle].
        ^(self at: middle) + (self at: middle + 1) / 2
    ]

    "Adding"

    add: anObject [ ^super insert: anObject before: (self indexForInserting: anObject) ]

    addAll: aCollection [
        aCollection size * 3 > self size
            ifTrue: [self setContents: (self asArray , aCollection asArray sort: sortBlock)]
            ifFalse: [aCollection do: [:each | self add: each]].
        ^aCollection
    ]

    addLast: anObject [ ^self shouldNotImplement ]

    sorts: a before: b [ ^sortBlock == nil ifTrue: [a <= b] ifFalse: [sortBlock value: a value: b] ]

    indexForInserting: anObject [
        "Answer an index into the array."
        | low high middle |
        low := firstIndex.
        high := lastIndex.
        [low <= high] whileTrue: [
            middle := low + high // 2.
            (sortBlock == nil
                ifTrue: [(array at: middle) <= anObject]
                ifFalse: [sortBlock value: (array at: middle) value: anObject])
                    ifTrue: [low := middle + 1]
                    ifFalse: [high := middle - 1]].
        ^low
    ]

    addFirst: anObject [ ^self shouldNotImplement ]
    at: index put: anObject [ ^self shouldNotImplement ]
    at: index ifAbsentPut: aBlock [ ^self at: index ifAbsent: [self shouldNotImplement] ]
    insert: anObject before: slot [ ^self shouldNotImplement ]

    "Copying. What may not be in order is an OrderedCollection."

    copyEmpty [ ^self species sortBlock: sortBlock ]
    newOfSize: size [ ^OrderedCollection ofSize: size ]
    select: aBlock [ ^self copyEmpty setContents: (self asArray select: aBlock) ]
    groupOf: elements [ ^self copyEmpty addAll: elements; yourself ]
    flatCollect: aBlock [ ^self flatCollect: aBlock as: OrderedCollection ]

    reversed [ ^self asOrderedCollection reversed ]

    "Printing"

    storeCreationOn: aStream [
        sortBlock ifNil: [^super storeCreationOn: aStream].
        aStream nextPutAll: 'sortBlock: '; store: sortBlock
    ]
]

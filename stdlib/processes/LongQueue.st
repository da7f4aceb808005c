Object subclass: LongQueue [
    "Takes the place of a long OrderedCollection that atomic methods use as a queue. It is a row of
     short ones, its chunks, so that neither growing nor closing a gap holds up the VM. An item
     never moves to another chunk.

     (LongQueue inPlaceOf: (1 to: 3000) asOrderedCollection) removeFirst >>> 1"
    | chunks size |

    LongQueue class >> inPlaceOf: aQueue [
        "Answer the queue itself while that is short."
        (aQueue size < 1000 or: [aQueue class == self]) ifTrue: [^aQueue].
        ^self on: aQueue
    ]

    LongQueue class >> on: firstChunk [ ^self basicNew setFirstChunk: firstChunk ]

    setFirstChunk: anOrderedCollection [
        chunks := OrderedCollection with: anOrderedCollection.
        size := anOrderedCollection size
    ]

    size [ ^size ]

    isEmpty [ ^size = 0 ]

    do: aBlock [ chunks do: [:each | each do: aBlock] ]

    at: index [ ^self find: index do: [:chunk :place | chunk at: place] ]

    addLast: anObject [
        chunks last size < 1000 ifFalse: [chunks addLast: OrderedCollection new].
        size := size + 1.
        ^chunks last addLast: anObject
    ]

    add: anObject afterIndex: index [
        size := size + 1.
        index = 0 ifTrue: [^chunks first addFirst: anObject].
        ^self find: index do: [:chunk :place | chunk add: anObject afterIndex: place]
    ]

    removeFirst [
        [chunks first isEmpty and: [chunks size > 1]] whileTrue: [chunks removeFirst].
        size := size - 1.
        ^chunks first removeFirst
    ]

    removeAt: index [
        size := size - 1.
        ^self find: index do: [:chunk :place | chunk removeAt: place]
    ]

    removeLast: count [
        | left |
        size := size - count.
        left := count.
        [left > chunks last size] whileTrue: [left := left - chunks removeLast size].
        chunks last removeLast: left
    ]

    "Chunks"

    chunks [ ^chunks asArray ]

    countBefore: aChunk [
        "Answer nil if that is one of mine no more."
        | count |
        count := 0.
        chunks do: [:each | each == aChunk ifTrue: [^count]. count := count + each size].
        ^nil
    ]

    removeIn: aChunk allSuchThat: aBlock [
        size := size - aChunk size.
        aChunk removeAllSuchThat: aBlock.
        size := size + aChunk size
    ]

    "Private"

    find: index do: aBlock [
        | place |
        place := index.
        chunks do: [:each |
            place <= each size ifTrue: [^aBlock value: each value: place].
            place := place - each size].
        ^self errorSubscriptBounds: index
    ]
]

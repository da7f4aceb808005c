SharedQueue subclass: AtomicSharedQueue [
    "A SharedQueue whose reader may choose not to wait, even when nil can be an item.

     (AtomicSharedQueue new nextIfNone: [0]) >>> 0
     (AtomicSharedQueue new nextPut: nil; nextIfNone: [0]) >>> nil"

    nextIfNone: aBlock [ ^(self takeAtMostOne ifEmpty: [^aBlock value]) first ]

    "Private"

    takeAtMostOne [
        <atomic>
        ^self isEmpty ifTrue: [#()] ifFalse: [{self next}]
    ]
]

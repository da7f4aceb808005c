WriteStream subclass: LimitedWriteStream [
    "A WriteStream that keeps only its first elements, and runs its limit block when offered more.
     The block usually returns, which cuts short the printing of something huge or circular.

     (String streamContents: [ :out | [ out << 'ab' ] repeat ] limitedTo: 3) >>> 'aba'"
    | limit limitBlock |

    LimitedWriteStream class >> on: aCollection limit: anInteger limitBlock: aBlock [
        ^(self on: aCollection) setLimit: anInteger limitBlock: aBlock
    ]

    on: aCollection [
        super on: aCollection.
        limit := SmallInteger maxVal
    ]

    limit [ ^limit ]
    limit: anInteger [ limit := anInteger ]
    limitBlock [ ^limitBlock ]
    limitBlock: aBlock [ limitBlock := aBlock ]
    setLimit: anInteger limitBlock: aBlock [ self limit: anInteger; limitBlock: aBlock ]

    nextPut: anObject [
        position < limit ifTrue: [ ^super nextPut: anObject ].
        limitBlock value.
        ^anObject
    ]

    nextPutAll: aCollection [
        (position + aCollection size > limit and: [ self canCopyFrom: aCollection ])
            ifTrue: [ ^self next: aCollection size putAll: aCollection startingAt: 1 ].
        ^super nextPutAll: aCollection
    ]

    next: count putAll: aCollection startingAt: start [
        | room |
        room := limit - position.
        super next: (count min: room) putAll: aCollection startingAt: start.
        count > room ifTrue: [ limitBlock value ].
        ^aCollection
    ]
]

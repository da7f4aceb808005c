Stream subclass: SharedQueue [
    "A first-in, first-out queue between processes. A reader waits while it is empty. One that is
     unwound before its read has answered leaves the item in the queue. What goes through all the
     items takes a thousand at a time, and others may read and write in between.

     (SharedQueue new nextPut: 1; nextPut: 2; next) >>> 1"
    | items unclaimed |

    SharedQueue class >> new: capacity [ ^self new ]

    initialize [
        items := OrderedCollection new.
        unclaimed := Semaphore new
    ]

    collectionSpecies [ ^Array ]

    "Writing"

    nextPut: anObject [
        <atomic>
        items addLast: anObject.
        items size = 1000 ifTrue: [items := LongQueue inPlaceOf: items].
        unclaimed signal.
        ^anObject
    ]

    "Reading"

    next [ ^self take: [unclaimed wait. 1] ifNone: [nil] ]

    nextWithin: aDuration onTimeout: aBlock [
        "(SharedQueue new nextWithin: 1 milliSeconds onTimeout: [#late]) >>> #late"
        ^self take: [(unclaimed wait: aDuration) ifFalse: [1]] ifNone: aBlock
    ]

    nextOrNil [ ^self nextIfNone: [nil] ]

    nextIfNone: aBlock [
        "(SharedQueue new nextPut: nil; nextIfNone: [0]) >>> nil"
        ^self take: [self isEmpty ifFalse: [unclaimed wait. 1]] ifNone: aBlock
    ]

    nextOrNilSuchThat: aBlock [
        "Take the oldest item that satisfies the block. The others keep their places.

         (SharedQueue new nextPutAll: #(1 2 3); nextOrNilSuchThat: #even) >>> 2"
        self chunks do: [:chunk |
            (self unclaimedIn: chunk) detect: aBlock ifFound: [:match |
                ^self take: [self claim: match in: chunk] ifNone: [self nextOrNilSuchThat: aBlock]]].
        ^nil
    ]

    findFirst: aBlock [ ^self nextOrNilSuchThat: aBlock ]

    "Looking"

    peek [
        "Answer what #next would, without taking it or waiting."
        <atomic>
        ^self isEmpty ifFalse: [items at: self firstUnclaimed]
    ]

    contents [
        | all |
        all := OrderedCollection new.
        self chunks do: [:chunk | all addAll: (self unclaimedIn: chunk)].
        ^all
    ]

    size [
        "An item that has already woken a reader is as good as gone."
        ^unclaimed excessSignals
    ]

    isEmpty [ ^self size = 0 ]

    notEmpty [ ^self isEmpty not ]

    isNotEmpty [ ^self notEmpty ]

    atEnd [ ^self isEmpty ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPutAll: ' with '; print: self size; nextPutAll: ' items'
    ]

    "Removing"

    removeAll [
        <atomic>
        items removeLast: self size.
        unclaimed consumeAllSignals
    ]

    flush [ self removeAll ]

    flushAllSuchThat: aBlock [
        self chunks do: [:chunk |
            self discard: (IdentityBag withAll: ((self unclaimedIn: chunk) select: aBlock)) in: chunk]
    ]

    "Copying"

    copy [ ^self class new nextPutAll: self contents; yourself ]

    "Private"

    firstUnclaimed [ ^items size - self size + 1 ]

    chunked [ ^items class == LongQueue ifTrue: [items] ifFalse: [LongQueue on: items] ]

    chunks [
        <atomic>
        ^self chunked chunks
    ]

    claimedIn: chunk [
        "Answer how many of its items have woken a reader, or been removed along with it."
        | before |
        before := (self chunked countBefore: chunk) ifNil: [^chunk size].
        ^(self firstUnclaimed - 1 - before max: 0) min: chunk size
    ]

    unclaimedIn: chunk [
        <atomic>
        ^chunk copyFrom: (self claimedIn: chunk) + 1 to: chunk size
    ]

    discard: unwanted in: chunk [
        "Others may have taken or claimed some of them meanwhile."
        <atomic>
        | index claimed |
        index := 0.
        claimed := self claimedIn: chunk.
        self chunked removeIn: chunk allSuchThat: [:each |
            ((index := index + 1) > claimed and: [unwanted includes: each])
                and: [unwanted remove: each. unclaimed wait. true]]
    ]

    claim: anObject in: chunk [
        (self claimedIn: chunk) + 1 to: chunk size do: [:index |
            (chunk at: index) == anObject
                ifTrue: [unclaimed wait. ^(self chunked countBefore: chunk) + index]].
        ^nil
    ]

    take: claimBlock ifNone: noneBlock [
        "The first block takes a signal and answers the index of its item, or else answers nil."
        | index item |
        [[(index := claimBlock value) ifNotNil: [item := self removeAt: index]] valueUnpreemptively]
            ifCurtailed: [index ifNotNil: [self putBack: item at: index]].
        ^index ifNil: [noneBlock value] ifNotNil: [item]
    ]

    removeAt: index [ ^index = 1 ifTrue: [items removeFirst] ifFalse: [items removeAt: index] ]

    putBack: anObject at: index [
        <atomic>
        items add: anObject afterIndex: (index - 1 min: items size).
        unclaimed signal
    ]
]

Object subclass: SharedQueue [
    "A first-in, first-out queue between processes. A reader waits while it is empty.

     (SharedQueue new nextPut: 1; nextPut: 2; next) >>> 1"
    | items unclaimed |

    SharedQueue class >> new: capacity [ ^self new ]

    initialize [
        items := OrderedCollection new.
        unclaimed := Semaphore new
    ]

    nextPut: anObject [
        <atomic>
        items addLast: anObject.
        unclaimed signal.
        ^anObject
    ]

    nextPutAll: aCollection [
        aCollection do: [:each | self nextPut: each].
        ^aCollection
    ]

    next [
        <atomic>
        unclaimed wait.
        ^items removeFirst
    ]

    nextOrNil [
        <atomic>
        ^self isEmpty ifFalse: [self next]
    ]

    peek [
        "Answer what #next would, without taking it or waiting."
        <atomic>
        ^self isEmpty ifFalse: [items at: items size - self size + 1]
    ]

    size [
        "An item that has already woken a reader is as good as gone."
        ^unclaimed excessSignals
    ]

    isEmpty [ ^self size = 0 ]

    notEmpty [ ^self isEmpty not ]

    isNotEmpty [ ^self notEmpty ]

    removeAll [
        <atomic>
        [self isEmpty] whileFalse: [self next]
    ]

    flush [ self removeAll ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPutAll: ' with '; print: self size; nextPutAll: ' items'
    ]
]

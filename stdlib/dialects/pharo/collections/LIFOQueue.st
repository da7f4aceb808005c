Object subclass: LIFOQueue [
    "A stack that processes share. `next` waits for an element."
    | items available |

    initialize [
        items := OrderedCollection new.
        available := Semaphore new
    ]

    nextPut: anObject [
        <atomic>
        items addLast: anObject.
        available signal.
        ^anObject
    ]

    next [
        <atomic>
        available wait.
        ^items removeLast
    ]

    nextOrNil [
        <atomic>
        ^available isSignaled ifTrue: [self next]
    ]

    size [ ^items size ]
    isEmpty [ ^items isEmpty ]
]

Stream subclass: Generator [
    "A stream of what a block yields. The block runs in a process of its own, one value ahead of the
     reader, and its exceptions are signalled in the reader. A generator that is dropped half way is
     collected, and its ensure: blocks do not run unless it is closed.

     (Generator on: [:each | each yield: 1; yield: 2]) upToEnd asArray >>> #(1 2)"
    | block producer paused upcoming hasUpcoming raised resumeValue |

    Generator class >> on: aBlock [ ^self basicNew initializeOn: aBlock ]

    initializeOn: aBlock [
        block := aBlock.
        self reset
    ]

    "Reading"

    atEnd [ ^hasUpcoming not ]

    peek [ ^upcoming ]

    next [
        | result |
        hasUpcoming ifFalse: [^nil].
        result := upcoming.
        self advance.
        ^result
    ]

    upToEnd [
        | all |
        all := OrderedCollection new.
        [self atEnd] whileFalse: [all add: self next].
        ^all
    ]

    contents [ ^self upToEnd asArray ]

    size [ ^(Generator on: block) upToEnd size ]

    reset [
        self close.
        paused := Semaphore new.
        producer := [self produce] newProcess name: 'generator'; yourself.
        self advance
    ]

    close [
        producer ifNotNil: [producer terminate].
        hasUpcoming := false.
        upcoming := nil
    ]

    "Yielding"

    yield: anObject [
        upcoming := anObject.
        hasUpcoming := true.
        self pause
    ]

    nextPut: anObject [
        self yield: anObject.
        ^anObject
    ]

    value: anObject [ self yield: anObject ]

    "Private"

    advance [
        hasUpcoming := false.
        upcoming := nil.
        producer shareLocalsOf: Processor activeProcess.
        [producer priority: Processor activePriority; resume.
         paused wait.
         raised isNil] whileFalse: [self signalRaised]
    ]

    signalRaised [
        | exception |
        exception := raised.
        raised := nil.
        resumeValue := [exception signalAgainFrom: ExceptionHandler current]
            ifCurtailed: [producer terminate]
    ]

    produce [
        [[block value: self] on: Exception do: [:exception |
            raised := exception.
            self pause.
            exception resumeUnchecked: resumeValue]]
            ensure: [paused signal]
    ]

    pause [
        <atomic>
        paused signal.
        Processor activeProcess suspend
    ]
]

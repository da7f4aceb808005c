ArrayedCollection subclass: RunArray [
    "A sequence that stores each run of equal elements once. `runEnds` has the last index of each
     run, so at: is a binary search. Neighbouring runs never have equal values.

     (RunArray withAll: #(a a a b)) runs >>> #(3 1)"
    | runEnds runValues |

    RunArray class >> new [ ^self basicNew removeAll ]
    RunArray class >> new: size [ ^self new: size withAll: nil ]
    RunArray class >> new: size withAll: value [ ^self new addLast: value times: size; yourself ]
    RunArray class >> newFrom: aCollection [ ^self new addAll: aCollection; yourself ]

    RunArray class >> runs: lengths values: values [
        | result |
        result := self new.
        lengths with: values do: [:length :value | result addLast: value times: length].
        ^result
    ]

    "Accessing"

    size [ ^self endOfRun: runEnds size ]
    values [ ^runValues asArray ]
    runs [ ^runEnds keys collect: [:run | (runEnds at: run) - (self endOfRun: run - 1)] ]
    at: index [ ^runValues at: (self runAt: index) ]
    runLengthAt: index [ ^(runEnds at: (self runAt: index)) - index + 1 ]

    at: index put: anObject [
        self fillFrom: index to: index with: anObject.
        ^anObject
    ]

    fillFrom: start to: stop with: anObject [
        | first last |
        stop < start ifTrue: [^self].
        self runAt: stop.
        first := self startRunAt: start.
        last := stop = self size ifTrue: [runEnds size] ifFalse: [(self startRunAt: stop + 1) - 1].
        last - 1 to: first by: -1 do: [:run | self removeRun: run].
        runValues at: first put: anObject.
        self mergeRunsAt: first; mergeRunsAt: first - 1
    ]

    atAllPut: anObject [ self fillFrom: 1 to: self size with: anObject ]

    "Adding"

    add: anObject [ ^self addLast: anObject ]
    addLast: anObject [ ^self addLast: anObject times: 1 ]

    addLast: anObject times: count [
        count > 0 ifTrue: [
            runEnds addLast: self size + count.
            runValues addLast: anObject.
            self mergeRunsAt: runEnds size - 1].
        ^anObject
    ]

    addFirst: anObject [
        runEnds addFirst: 0; replace: [:each | each + 1].
        runValues addFirst: anObject.
        self mergeRunsAt: 1.
        ^anObject
    ]

    removeAll [
        runEnds := OrderedCollection new.
        runValues := OrderedCollection new
    ]

    "Enumerating and copying"

    runsAndValuesDo: aBlock [ self runs with: runValues do: aBlock ]

    withStartStopAndValueDo: aBlock [
        runValues withIndexDo: [:value :run |
            aBlock value: (self endOfRun: run - 1) + 1 value: (runEnds at: run) value: value]
    ]

    postCopy [
        runEnds := runEnds copy.
        runValues := runValues copy
    ]

    "Private"

    endOfRun: run [ ^run = 0 ifTrue: [0] ifFalse: [runEnds at: run] ]

    runAt: index [
        (index between: 1 and: self size) ifFalse: [^self errorSubscriptBounds: index].
        ^runEnds findBinaryIndex: [:end | index - end] ifNone: [:below :above | above]
    ]

    startRunAt: index [
        "Split a run if need be, and answer the number of the one that starts at index."
        | run |
        run := self runAt: index.
        (self endOfRun: run - 1) = (index - 1) ifTrue: [^run].
        runEnds add: index - 1 beforeIndex: run.
        runValues add: (runValues at: run) beforeIndex: run.
        ^run + 1
    ]

    mergeRunsAt: run [
        ((run between: 1 and: runEnds size - 1)
            and: [(runValues at: run) = (runValues at: run + 1)])
                ifTrue: [self removeRun: run]
    ]

    removeRun: run [
        "The next run takes over its indices."
        runEnds removeAt: run.
        runValues removeAt: run
    ]
]

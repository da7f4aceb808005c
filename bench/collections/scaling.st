"Prints the nanoseconds that an operation costs, for collections of ten thousand elements and up.
 Amortised constant time shows as rows that grow only as far as the processor's caches explain.

     spyglass run bench/collections/scaling.st [LARGEST-SIZE]"

Object subclass: Scaling [
    | sizes |

    upTo: largest [
        sizes := (4 to: 9) collect: [:power | 10 ** power] thenSelect: [:size | size <= largest]
    ]

    run [
        self row: 'ns an operation' cells: sizes.
        self measureTablesOf: 'strings' keys: [:i | 'key' , i printString].
        self measureTablesOf: 'floats' keys: [:i | i / 8.0].
        self measureTablesOf: 'points' keys: [:i | i \\ 1000 @ (i // 1000)].
        self measureTablesOf: '1024n' keys: [:i | i * 1024].
        self measureSequences
    ]

    measureTablesOf: kind keys: keyBlock [
        | keys |
        keys := [:size | (1 to: size) collect: keyBlock].
        self measure: 'Dictionary, ' , kind with: keys steps: {
            'at:put:' -> [:table :all | all do: [:key | table at: key put: key]].
            'at:' -> [:table :all | all do: [:key | table at: key]].
            'removeKey:' -> [:table :all | all do: [:key | table removeKey: key]]}
            on: [Dictionary new].
        self measure: 'Set, ' , kind with: keys steps: {
            'add:' -> [:set :all | all do: [:key | set add: key]].
            'includes:' -> [:set :all | all do: [:key | set includes: key]].
            'remove:' -> [:set :all | all do: [:key | set remove: key]]}
            on: [Set new]
    ]

    measureSequences [
        | numbers |
        numbers := [:size | 1 to: size].
        self measure: 'OrderedCollection' with: numbers steps: {
            'addLast:' -> [:list :all | all do: [:each | list addLast: each]].
            'as a queue' -> [:list :all | all do: [:each | list addLast: list removeFirst]].
            'removeLast' -> [:list :all | all do: [:each | list removeLast]].
            'addFirst:' -> [:list :all | all do: [:each | list addFirst: each]].
            'removeFirst' -> [:list :all | all do: [:each | list removeFirst]]}
            on: [OrderedCollection new].
        self measure: 'String stream' with: numbers steps: {
            'nextPut:' -> [:stream :all | all do: [:each | stream nextPut: $x]].
            'nextPutAll:' -> [:stream :all | all do: [:each | stream nextPutAll: 'word']]}
            on: [WriteStream on: String new]
    ]

    measure: title with: inputBlock steps: steps on: subjectBlock [
        | columns |
        columns := sizes collect: [:size |
            self time: steps on: subjectBlock with: (inputBlock value: size)].
        steps withIndexDo: [:step :index |
            self row: title , ' ' , step key cells: (columns collect: [:each | each at: index])]
    ]

    time: steps on: subjectBlock with: input [
        "Small sizes are repeated, so that each figure is the mean of a million operations or more."
        | rounds totals |
        rounds := 1000000 // input size max: 1.
        totals := Array new: steps size withAll: 0.
        Smalltalk garbageCollect.
        rounds timesRepeat: [ | subject |
            subject := subjectBlock value.
            steps withIndexDo: [:step :index | | start |
                start := Time nanosecondClock.
                step value value: subject value: input.
                totals at: index incrementBy: Time nanosecondClock - start]].
        ^(totals / (rounds * input size)) rounded
    ]

    row: title cells: numbers [
        Transcript show: (title padRightTo: 34).
        numbers do: [:each | Transcript show: (each printString padLeftTo: 10)].
        Transcript cr
    ]
]

largest := Smalltalk arguments ifEmpty: [10000000] ifNotEmpty: [:all | all first asInteger].
(Scaling new upTo: largest) run.

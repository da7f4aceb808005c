Object subclass: Pauses [
    "The meter of bench/stalls. A file in bench/pauses has any number of rows, each like this:

         Pauses row: 'Copying an Array'
             prepare: [Array new: (Pauses scaled: 50000000)]
             measure: [:array | array copy]

     With no arguments such a file prints the names of its rows. Given a name and a path, it runs
     that row alone, and writes its figures there."
    | events lateness longest longestOther isOver |

    Pauses class >> row: name measure: aBlock [ self row: name prepare: [nil] measure: aBlock ]

    Pauses class >> row: name prepare: prepareBlock measure: aBlock [
        | input |
        Smalltalk arguments ifEmpty: [^Transcript showCr: name].
        Smalltalk arguments first = name ifFalse: [^self].
        input := prepareBlock value.
        Smalltalk garbageCollect.
        Smalltalk arguments second asFileReference
            contents: (self new measure: [aBlock cull: input]) , String lf.
        Smalltalk exit: 0
    ]

    Pauses class >> scaled: count [
        "Answer the count times the variable SCALE, which makes a trial run short."
        ^(count * (Smalltalk os environment at: 'SCALE' ifAbsent: ['1']) asNumber) ceiling
    ]

    initialize [
        lateness := OrderedCollection new: 10000.
        longest := longestOther := 0 -> '-'.
        isOver := false
    ]

    measure: aBlock [
        "With this limit, the VM looks for holds every 0.1 ms."
        | timer |
        Processor stallLimit: 200 microSeconds.
        events := DTrace subscribe: 'scheduler_stall'.
        timer := [[isOver] whileFalse: [self tick]] forkAt: Processor highestPriority named: 'meter'.
        2 milliSeconds wait.
        aBlock value.
        2 milliSeconds wait.
        isOver := true.
        timer join.
        events close.
        self gather.
        ^self figures
    ]

    tick [
        | delay deadline |
        delay := Delay forMilliseconds: 1.
        deadline := delay deadline.
        delay sleepUntil: deadline.
        lateness add: Time nanosecondClock - deadline.
        events isEmpty ifFalse: [self gather]
    ]

    gather [
        events takeAll do: [:event |
            | hold |
            hold := (event at: #held_ns) -> (event at: #cause).
            hold key > longest key ifTrue: [longest := hold].
            (hold key > longestOther key and: [(hold value endsWith: ' collection') not])
                ifTrue: [longestOther := hold]]
    ]

    figures [
        | sorted |
        sorted := lateness sorted.
        ^String tab join: ({
            longest key. longest value. longestOther key. longestOther value.
            sorted at: (sorted size * 0.99) ceiling. sorted last} collect: [:each | each asString])
    ]
]

"Whether the profiler tells the truth. Each trial times its own parts with the clock while it is
 profiled, and the two shares of the elapsed time are set side by side.

     spyglass bench/profiler/accuracy.st [SECONDS-FOR-EACH-TRIAL]"

Object subclass: Trial [
    | truth accounted deadline |

    initialize [
        truth := OrderedDictionary new.
        accounted := 0
    ]

    "Timing"

    collectorTime [ ^(Smalltalk memoryFigures at: 5) + (Smalltalk memoryFigures at: 7) ]

    time: selector do: aBlock [
        "What other parts took meanwhile, by preempting this one, is not its own."
        | before start |
        before := accounted.
        start := Time nanosecondClock.
        aBlock value.
        self credit: selector with: Time nanosecondClock - start - (accounted - before)
    ]

    credit: selector with: nanoseconds [
        accounted := accounted + nanoseconds.
        truth at: selector put: (truth at: selector ifAbsent: [0]) + nanoseconds
    ]

    hasTime [ ^Time nanosecondClock < deadline ]

    spin: count [
        | n |
        n := 1.
        1 to: count do: [:each | n := n * 31 + each bitAnd: 1048575].
        ^n
    ]

    "Reporting"

    reportAfter: seconds [
        "Answer the largest error, in points."
        | start profile elapsed stacks |
        deadline := (start := Time nanosecondClock) + (seconds * 1e9) rounded.
        profile := MessageTally profile: [self run. elapsed := Time nanosecondClock - start].
        stacks := (profile reportAs: #collapsed) lines.
        ^(truth keys collect: [:selector | | timed profiled |
            timed := 100.0 * (truth at: selector) / elapsed.
            profiled := 100.0 * (self microsecondsOf: selector in: stacks) * 1000 / elapsed.
            Transcript
                show: (self class name padRightTo: 18); show: (selector padRightTo: 16);
                show: ((timed printShowingDecimalPlaces: 1) padLeftTo: 6);
                show: ((profiled printShowingDecimalPlaces: 1) padLeftTo: 10); cr.
            (profiled - timed) abs]) max
    ]

    microsecondsOf: selector in: stacks [
        | frame |
        frame := selector = '(gc)' ifTrue: [selector] ifFalse: [';', self class name, '>>', selector].
        ^stacks inject: 0 into: [:sum :line |
            ((line includesSubstring: frame, ';') or: [line includesSubstring: frame, ' '])
                ifTrue: [sum + (line copyAfterLast: Character space) asInteger]
                ifFalse: [sum]]
    ]
]

Trial subclass: LongPrimitives [
    | small large |
    fillSmall [ small atAllPut: 1 ]
    fillLarge [ large atAllPut: 2 ]
    afterwards [ self spin: 30000 ]

    run [
        small := ByteArray new: 3000000.
        large := ByteArray new: 60000000.
        [self hasTime] whileTrue: [
            30 timesRepeat: [
                self time: #fillSmall do: [self fillSmall].
                self time: #afterwards do: [self afterwards]].
            self time: #fillLarge do: [self fillLarge]]
    ]
]

Trial subclass: LeavesWithNoLoop [
    LeavesWithNoLoop class >> define: selector lines: count of: statement [
        self compile: (String streamContents: [:out |
            out nextPutAll: selector; nextPutAll: ' start | n | n := start.'.
            count timesRepeat: [out nextPutAll: statement].
            out nextPutAll: '^n'])
    ]

    run [
        self class define: #adds: lines: 1500 of: 'n := n + start.'.
        self class define: #divides: lines: 400 of: 'n := n * 31 \\ 1009.'.
        [self hasTime] whileTrue: [
            self time: #adds: do: [(1 to: 40) inject: 0 into: [:n :each | self adds: (n + each bitAnd: 255)]].
            self time: #divides: do: [(1 to: 20) inject: 1 into: [:n :each | self divides: n]].
            self time: #loops do: [self loops]]
    ]

    loops [ self spin: 20000 ]
]

Trial subclass: InlinedLeaves [
    "These take a few nanoseconds, which no clock can time. But each step is the same and waits for
     the one before, so they share the time as they share the steps."
    step: n [ ^n * 31 + 7 bitAnd: 1048575 ]
    one: n [ ^self step: n ]
    four: n [ ^self step: (self step: (self step: (self step: n))) ]
    seven: n [
        ^self step: (self step: (self step: (self step: (self step: (self step: (self step: n))))))
    ]

    mix [
        | n |
        n := 1.
        1 to: 20000 do: [:each | n := self seven: (self four: (self one: n))].
        ^n
    ]

    run [
        [self hasTime] whileTrue: [ | time |
            time := Time nanosecondsToRun: [self mix].
            self credit: #one: with: time // 12; credit: #four: with: time // 3.
            self credit: #seven: with: time * 7 // 12]
    ]
]

Trial subclass: InlinedBlocks [
    | numbers |
    total [ ^numbers inject: 0 into: [:sum :each | sum + each] ]
    search [ ^numbers detect: [:each | each * each > 9000000] ]
    scale [ ^numbers inject: 0.0 into: [:sum :each | sum * 0.5 + each] ]

    turn [
        | first second third |
        first := Time nanosecondClock.
        self total.
        second := Time nanosecondClock.
        self search.
        third := Time nanosecondClock.
        self scale.
        self credit: #scale with: Time nanosecondClock - third.
        self credit: #search with: third - second; credit: #total with: second - first
    ]

    run [
        numbers := (1 to: 8000) asArray.
        [self hasTime] whileTrue: [self turn]
    ]
]

Trial subclass: DeepRecursion [
    shallow [ self spin: 60000 ]
    bottom [ self spin: 40000 ]

    descend: depth [
        | start |
        depth > 0 ifTrue: [^self descend: depth - 1].
        start := Time nanosecondClock.
        self bottom.
        truth at: #bottom put: (truth at: #bottom ifAbsent: [0]) + Time nanosecondClock - start
    ]

    run [
        [self hasTime] whileTrue: [
            self time: #descend: do: [self descend: 10000].
            self time: #shallow do: [self shallow]]
    ]
]

Trial subclass: BriefProcesses [
    brief [ self spin: 6000 ]
    steady [ self spin: 300000 ]

    run [
        [self hasTime] whileTrue: [
            50 timesRepeat: [[self time: #brief do: [self brief]] forkAt: 50].
            self time: #steady do: [self steady]]
    ]
]

Trial subclass: EveryPriority [
    run [
        "Each priority wakes now and then, and preempts those below it."
        ((10 to: 80 by: 10) collect: [:priority | | selector |
            selector := ('at', priority printString) asSymbol.
            self class compile: selector, ' self spin: ', (priority * 1000) printString.
            [[self hasTime] whileTrue: [
                self time: selector do: [self perform: selector].
                priority > 10 ifTrue: [(1500 + (priority * 7)) microSeconds wait]]] forkAt: priority])
            do: [:each | each join]
    ]
]

Trial subclass: DrivenByDelays [
    first [ self spin: 15000 ]
    second [ self spin: 75000 ]
    afterALongSleep [ self spin: 300000 ]

    run [
        [self hasTime] whileTrue: [
            20 timesRepeat: [
                (Delay forMilliseconds: 1) wait.
                self time: #first do: [self first].
                self time: #second do: [self second]].
            (Delay forMilliseconds: 15) wait.
            self time: #afterALongSleep do: [self afterALongSleep]]
    ]
]

Trial subclass: BriefRequests [
    lookUp [ self spin: 15000 ]
    render [ self spin: 90000 ]

    run [
        | server address |
        server := HttpServer new.
        server get: '/item' do: [self time: #lookUp do: [self lookUp]. 'found'].
        server get: '/page' do: [self time: #render do: [self render]. 'rendered'].
        server listenOn: 0.
        address := 'http://127.0.0.1:', server port printString.
        [self hasTime] whileTrue: [
            3 timesRepeat: [HttpClient get: address, '/item'].
            HttpClient get: address, '/page'.
            300 microSeconds wait].
        server stop; wait
    ]
]

Trial subclass: HeavyCollection [
    | kept |
    compute [ self spin: 100000 ]
    churn [ 1 to: 20000 do: [:each | kept at: kept size atRandom put: (Array new: 12)] ]

    time: selector do: aBlock [
        super time: selector do: [ | before |
            before := self collectorTime.
            aBlock value.
            self credit: '(gc)' with: self collectorTime - before]
    ]

    run [
        kept := Array new: 400000.
        [self hasTime] whileTrue: [
            self time: #churn do: [self churn].
            self time: #compute do: [self compute]]
    ]
]

seconds := Smalltalk arguments ifEmpty: [3] ifNotEmpty: [:words | words first asNumber].
Transcript showCr: 'trial             method           timed  profiled'.
worst := ({LongPrimitives. LeavesWithNoLoop. InlinedLeaves. InlinedBlocks. DeepRecursion.
    BriefProcesses. EveryPriority. DrivenByDelays. BriefRequests. HeavyCollection}
        collect: [:each | each new reportAfter: seconds]) max.
Transcript showCr: 'The largest error is ', (worst printShowingDecimalPlaces: 2), ' points.'

"A logic simulator: an arithmetic unit is built from gates, and run by a queue of timed events."

Object subclass: Dice [
    "A seeded generator whose products are exact in a double."
    | state |
    Dice class >> seed: anInteger [ ^self new seed: anInteger ]
    seed: anInteger [ state := anInteger ]

    below: limit [
        state := state * 48271 \\ 2147483647.
        ^state \\ limit
    ]

    from: low to: high [ ^low + (self below: high - low + 1) ]
    pick: choices [ ^choices at: (self below: choices size) + 1 ]
]

Object subclass: Event [
    "Events of the same moment happen in the order in which they were scheduled."
    | time serial |
    time [ ^time ]
    serial [ ^serial ]

    time: aTime serial: anInteger [
        time := aTime.
        serial := anInteger
    ]

    precedes: other [
        ^time = other time ifTrue: [serial < other serial] ifFalse: [time < other time]
    ]
]

Event subclass: Transition [
    | wire level |
    Transition class >> of: aWire to: aBoolean [ ^self new wire: aWire level: aBoolean ]

    wire: aWire level: aBoolean [
        wire := aWire.
        level := aBoolean
    ]

    happenIn: aSimulator [ wire level: level ]
]

Event subclass: Routine [
    | period action |
    period: ticks action: aBlock [
        period := ticks.
        action := aBlock
    ]

    happenIn: aSimulator [
        action value.
        aSimulator schedule: self after: period
    ]
]

Object subclass: Simulator [
    | agenda now scheduled |
    initialize [
        agenda := Heap sortBlock: [:a :b | a precedes: b].
        now := scheduled := 0
    ]

    now [ ^now ]
    scheduled [ ^scheduled ]

    schedule: anEvent after: delay [
        scheduled := scheduled + 1.
        agenda add: (anEvent time: now + delay serial: scheduled)
    ]

    every: period from: start do: aBlock [
        self schedule: (Routine new period: period action: aBlock) after: start
    ]

    runUntil: end [
        [agenda notEmpty and: [agenda first time < end]] whileTrue: [
            | event |
            event := agenda removeFirst.
            now := event time.
            event happenIn: self]
    ]
]

Object subclass: Wire [
    | level readers |
    initialize [
        level := false.
        readers := OrderedCollection new
    ]

    level [ ^level ]
    addReader: aPart [ readers add: aPart ]

    level: aBoolean [
        level = aBoolean ifTrue: [^self].
        level := aBoolean.
        readers do: [:each | each inputChanged]
    ]
]

Object subclass: Bus [
    "Wires that carry a number, the lowest bit first."
    | wires |
    Bus class >> of: someWires [ ^self new wires: someWires ]
    Bus class >> width: count [ ^self of: ((1 to: count) collect: [:n | Wire new]) ]
    wires: someWires [ wires := someWires ]
    wires [ ^wires ]
    width [ ^wires size ]
    bit: index [ ^wires at: index ]
    collect: aBlock [ ^Bus of: (wires collect: aBlock) ]
    with: aBus collect: aBlock [ ^Bus of: (wires with: aBus wires collect: aBlock) ]

    number [
        ^wires reversed inject: 0 into: [:sum :wire | 2 * sum + wire level asBit]
    ]

    number: anInteger [
        wires inject: anInteger into: [:rest :wire |
            wire level: rest odd.
            rest // 2]
    ]
]

Object subclass: Part [
    | simulator |
    Part class >> in: aSimulator [ ^self new simulator: aSimulator ]
    simulator: aSimulator [ simulator := aSimulator ]
    switchings [ ^0 ]
]

Part subclass: Probe [
    "Sums up when a wire changed, glitches included."
    | signature |
    watch: aWire [
        signature := 0.
        aWire addReader: self
    ]

    inputChanged [ signature := signature * 31 + simulator now \\ 1000003 ]
    signature [ ^signature ]
]

Part subclass: Driver [
    | output promised switchings |
    initialize [
        output := Wire new.
        promised := false.
        switchings := 0
    ]

    output [ ^output ]
    switchings [ ^switchings ]

    drive: level [
        level = promised ifTrue: [^self].
        promised := level.
        switchings := switchings + 1.
        simulator schedule: (Transition of: output to: level) after: self delay
    ]
]

Driver subclass: FlipFlop [
    | data clock |
    delay [ ^4 ]
    data: aWire [ data := aWire ]

    clock: aWire [
        clock := aWire.
        clock addReader: self
    ]

    inputChanged [ clock level ifTrue: [self drive: data level] ]
]

Driver subclass: Gate [
    | inputs |
    inputs: wires [
        inputs := wires.
        inputs do: [:wire | wire addReader: self].
        self inputChanged
    ]

    delay [ ^2 ]
    inputChanged [ self drive: self result ]
]

Gate subclass: Inverter [
    delay [ ^1 ]
    result [ ^inputs first level not ]
]

Gate subclass: AndGate [
    result [ ^inputs allSatisfy: [:wire | wire level] ]
]

AndGate subclass: NandGate [
    delay [ ^1 ]
    result [ ^super result not ]
]

Gate subclass: OrGate [
    result [ ^inputs anySatisfy: [:wire | wire level] ]
]

OrGate subclass: NorGate [
    delay [ ^1 ]
    result [ ^super result not ]
]

Gate subclass: XorGate [
    delay [ ^3 ]
    result [ ^(inputs count: [:wire | wire level]) odd ]
]

XorGate subclass: XnorGate [
    result [ ^super result not ]
]

Part subclass: Assembly [
    | parts |
    initialize [ parts := OrderedCollection new ]
    add: aClass [ ^parts add: (aClass in: simulator) ]
    gate: aClass on: wires [ ^((self add: aClass) inputs: wires) output ]
    switchings [ ^parts inject: 0 into: [:sum :part | sum + part switchings] ]
]

Assembly subclass: HalfAdder [
    | sum carry |
    sum [ ^sum ]
    carry [ ^carry ]

    add: a to: b [
        sum := self gate: XorGate on: {a. b}.
        carry := self gate: AndGate on: {a. b}
    ]
]

HalfAdder subclass: FullAdder [
    add: a to: b carry: carryIn [
        | second |
        self add: a to: b.
        second := (self add: HalfAdder) add: sum to: carryIn.
        sum := second sum.
        carry := self gate: OrGate on: {carry. second carry}
    ]
]

Assembly subclass: RippleAdder [
    | carry |
    carry [ ^carry ]

    sumOf: left and: right carry: carryIn [
        carry := carryIn.
        ^left with: right collect: [:a :b |
            | stage |
            stage := (self add: FullAdder) add: a to: b carry: carry.
            carry := stage carry.
            stage sum]
    ]
]

RippleAdder subclass: Subtractor [
    "Its carry is high unless the right side is the greater."
    differenceOf: left and: right [
        | inverse |
        inverse := right collect: [:wire | self gate: Inverter on: {wire}].
        ^self sumOf: left and: inverse carry: (self gate: Inverter on: {Wire new})
    ]
]

Assembly subclass: Multiplier [
    productOf: left and: right [
        | low high |
        low := OrderedCollection new.
        high := Bus width: left width.
        right wires do: [:factor |
            | row adder sum |
            row := left collect: [:wire | self gate: AndGate on: {wire. factor}].
            adder := self add: RippleAdder.
            sum := adder sumOf: high and: row carry: Wire new.
            low add: (sum bit: 1).
            high := Bus of: (sum wires allButFirst copyWith: adder carry)].
        ^Bus of: low asArray , high wires
    ]
]

Assembly subclass: Selector [
    when: control take: high otherwise: low [
        | inverse |
        inverse := self gate: Inverter on: {control}.
        ^high with: low collect: [:a :b |
            self gate: NandGate on: {
                self gate: NandGate on: {a. control}.
                self gate: NandGate on: {b. inverse}}]
    ]
]

Assembly subclass: Register [
    | cells output |
    output [ ^output ]

    width: count clock: aWire [
        cells := (1 to: count) collect: [:n | (self add: FlipFlop) clock: aWire].
        output := Bus of: (cells collect: [:cell | cell output])
    ]

    load: aBus [ cells with: aBus wires do: [:cell :wire | cell data: wire] ]
]

Register subclass: Counter [
    countWhen: enable [
        | carry |
        carry := enable.
        self load: (output collect: [:wire |
            | stage |
            stage := (self add: HalfAdder) add: wire to: carry.
            carry := stage carry.
            stage sum])
    ]
]

Register subclass: Scrambler [
    "A shift register that feeds some of its bits back, mixed with a stream of others."
    mixIn: aWire taps: indexes [
        | feedback |
        feedback := self
            gate: XnorGate
            on: ((indexes collect: [:index | output bit: index]) copyWith: aWire).
        self load: (Bus of: {feedback} , output wires allButLast)
    ]
]

Assembly subclass: ArithmeticUnit [
    "Each tick adds a product to its total, subtracts or loads it, or adds a count of the borrows."
    | total borrows scrambler flags |
    total [ ^total output ]
    scrambled [ ^scrambler output ]
    flags [ ^flags ]

    left: left right: right operation: code clock: clock [
        | product subtractor difference addend sum other borrow |
        total := (self add: Register) width: 16 clock: clock.
        borrows := (self add: Counter) width: 16 clock: clock.
        scrambler := (self add: Scrambler) width: 16 clock: clock.
        product := (self add: Multiplier) productOf: left and: right.
        subtractor := self add: Subtractor.
        difference := subtractor differenceOf: self total and: product.
        addend := self when: (code bit: 1) take: borrows output otherwise: product.
        sum := (self add: RippleAdder) sumOf: self total and: addend carry: Wire new.
        other := self when: (code bit: 1) take: product otherwise: difference.
        total load: (self when: (code bit: 2) take: other otherwise: sum).
        borrow := self gate: Inverter on: {subtractor carry}.
        borrows countWhen: borrow.
        flags := {
            borrow.
            self gate: NorGate on: (sum wires first: 4).
            self gate: XorGate on: difference wires}.
        scrambler mixIn: flags last taps: #(4 13 15 16)
    ]

    when: control take: high otherwise: low [
        ^(self add: Selector) when: control take: high otherwise: low
    ]
]

Assembly subclass: TestBench [
    "Feeds the unit random work, and compares its total with plain arithmetic."
    | dice left right code clock unit probes expected borrows checksum |
    setUp [
        dice := Dice seed: 1937.
        left := Bus width: 8.
        right := Bus width: 8.
        code := Bus width: 2.
        clock := Wire new.
        unit := (self add: ArithmeticUnit) left: left right: right operation: code clock: clock.
        probes := unit flags collect: [:wire | (self add: Probe) watch: wire].
        expected := borrows := checksum := 0
    ]

    stimulate [
        | product outcomes |
        left number: (dice below: 256).
        right number: (dice below: 256).
        code number: (dice pick: #(0 0 0 1 2 2 3)).
        product := left number * right number.
        outcomes := {expected + product. expected + borrows. expected - product. product}.
        expected < product ifTrue: [borrows := borrows + 1].
        expected := (outcomes at: code number + 1) \\ 65536
    ]

    verify [
        unit total number = expected ifFalse: [Error signal: 'the circuit miscalculated'].
        self record: expected; record: unit scrambled number
    ]

    record: anInteger [ checksum := checksum * 31 + anInteger \\ 1000003 ]

    run: cycles [
        simulator
            every: 1000 from: 200 do: [self stimulate];
            every: 500 from: 900 do: [clock level: clock level not];
            every: 1000 from: 990 do: [self verify];
            runUntil: cycles * 1000.
        probes do: [:probe | self record: probe signature].
        self record: self switchings; record: simulator scheduled.
        ^checksum
    ]
]

checksum := (TestBench in: Simulator new) setUp; run: 50.
checksum = 689989 ifFalse: [Error signal: 'wrong result'].

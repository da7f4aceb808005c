"What the profiler costs. Whole runs are too noisy to show a few percent, so one run does the same
 few milliseconds of work a hundred times, with the profiler on and off in turn, and takes the
 median of the ratios.

     spyglass bench/profiler/overhead.st [MODE]"

Object subclass: Work [
    fib: n [ ^n < 2 ifTrue: [n] ifFalse: [(self fib: n - 1) + (self fib: n - 2)] ]

    sends [ self fib: 31 ]

    loops [
        | numbers |
        numbers := Array new: 1000 withAll: 1.
        6000 timesRepeat: [
            2 to: 1000 do: [:i | numbers at: i put: ((numbers at: i - 1) + i bitAnd: 1023)]]
    ]

    blocks [
        80 timesRepeat: [
            (((1 to: 5000) collect: [:each | each @ each]) select: [:each | each x odd])
                inject: 0 into: [:sum :each | sum + each y]]
    ]

    strings [
        | counts |
        counts := Bag new.
        1 to: 100000 do: [:each | counts add: (each \\ 500) printString , 'th']
    ]

    messages [
        | main echo |
        main := Processor activeProcess.
        echo := [[main send: Process receive] repeat] spawn.
        1 to: 50000 do: [:each | echo send: each. Process receive].
        echo terminate
    ]

    time: selector [
        "Compiled code changes as a profile begins or ends, so the first run warms the caches."
        | start |
        self perform: selector.
        start := Time nanosecondClock.
        self perform: selector.
        ^Time nanosecondClock - start
    ]
]

mode := (Smalltalk arguments ifEmpty: ['cpu'] ifNotEmpty: [:words | words first]) asSymbol.
Transcript showCr: 'work       overhead  tallies a second'.
ratios := #(sends loops blocks strings messages) collect: [:selector | | tallies time ratio |
    tallies := time := 0.
    ratio := ((1 to: 100) collect: [:round | | on off profile |
        round odd ifTrue: [off := Work new time: selector].
        profile := MessageTally profile: [on := Work new time: selector] mode: mode.
        round even ifTrue: [off := Work new time: selector].
        tallies := tallies + ((profile report substrings at: 3) copyWithout: $,) asInteger.
        time := time + (2 * on).
        on / off asFloat]) median.
    Transcript
        show: (selector padRightTo: 10);
        show: ((ratio - 1 * 100 printShowingDecimalPlaces: 1) padLeftTo: 8); show: '%';
        showCr: ((tallies * 1000000000 // time) printString padLeftTo: 18).
    ratio].
mean := ratios sum / ratios size.
Transcript showCr: 'mean      ', ((mean - 1 * 100 printShowingDecimalPlaces: 1) padLeftTo: 8), '%'

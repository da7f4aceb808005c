"Looking into a VM that has a million processes, a large heap, very many stacks, or a very deep one."

park := [(Pauses scaled: 1000000) timesRepeat: [[Process receive] forkAt: 50]].

"Runs a command of this same program on this VM."
observe := [:words | (Program shell: '/proc/$PPID/exe ' , words , ' --pid $PPID') output].

#('top --interval 0.2' 'ps --sort cpu' 'ps --limit 100000' 'profile --seconds 0.2'
    'profile --mode wall --seconds 0.2' 'profile --mode calls --seconds 0.2'
    'trace --probes method_entry --count --seconds 0.2') do: [:words |
        Pauses row: (words copyReplaceAll: ' --seconds 0.2' with: '') , ', a million processes'
            prepare: park measure: [:parked | observe value: words]].

Pauses row: 'spyOn: in wall mode, a million processes' prepare: park measure: [:parked |
    (MessageTally profile: [10 milliSeconds wait] mode: #wall) report].

Pauses row: 'Extracting a model, a million processes' prepare: park measure: [:parked |
    PerformanceModel extractFor: 10 milliSeconds].

#('heap' 'heap --why Point') do: [:words |
    Pauses row: words , ', 20 million objects'
        prepare: [(1 to: (Pauses scaled: 20000000)) collect: [:each | each @ 1]]
        measure: [:points | observe value: words]].

Object subclass: Paths [
    left: depth [ depth > 0 ifTrue: [self left: depth - 1; right: depth - 1] ]
    right: depth [ depth > 0 ifTrue: [self left: depth - 1; right: depth - 1] ]
    below: depth do: aBlock [ ^depth = 0 ifTrue: [aBlock value] ifFalse: [self below: depth - 1 do: aBlock] ]
]

Pauses row: 'A profile of millions of stacks, and its page' measure: [
    (MessageTally profile: [Paths new left: (Pauses scaled: 4000000) highBit] mode: #calls) reportAs: #html].

Pauses row: 'Sampling a stack of a million calls'
    prepare: [
        | deep |
        deep := [Paths new below: (Pauses scaled: 1000000) do: [Process receive. [true] whileTrue]] forkAt: 50.
        deep priority: 30; send: #go; yourself]
    measure: [:deep | MessageTally profile: [100 milliSeconds wait]. deep suspend].

Pauses row: 'A flight recorder of a million events' measure: [
    | lock |
    FlightRecorder startKeeping: (Pauses scaled: 1000000).
    lock := Semaphore new.
    (Pauses scaled: 500000) timesRepeat: [lock signal; wait].
    FlightRecorder report].

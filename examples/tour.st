"A tour: three processes, a probe and a profile. docs/probes.md shows how to watch the probe fire."

Object subclass: Collatz [
    "Finds the number in a range that takes the most steps to reach 1."

    stepsFrom: start [
        | number steps |
        number := start.
        steps := 0.
        [number = 1] whileFalse: [
            number := number even ifTrue: [number // 2] ifFalse: [3 * number + 1].
            steps := steps + 1].
        ^steps
    ]

    slowestIn: range [ ^range detectMax: [:each | self stepsFrom: each] ]
]

(is_dtrace_on() ifTrue: ['A tracer is listening.'] ifFalse: ['No tracer is listening.']) displayNl.

results := SharedQueue new.
ranges := {1 to: 20000. 20001 to: 40000. 40001 to: 60000}.

MessageTally spyOn: [
    "Each worker runs below the main process, which wakes the moment there is a result."
    ranges withIndexDo: [:range :index |
        [(Delay forMilliseconds: index * 10) wait.
         results nextPut: ('From {1} to {2}, {3} is slowest.'
             format: {range first. range last. Collatz new slowestIn: range})]
            forkAt: Processor userBackgroundPriority
            named: 'worker ' , index printString].

    "dtrace() fires a probe with its argument, and answers it."
    ranges size timesRepeat: [dtrace(results next) displayNl]].

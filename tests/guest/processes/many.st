"Processes are small, and those that nothing can resume are collected."
"no stress: it makes 100,000 processes"

first := last := Semaphore new.
hops := 0.
1 to: 50000 do: [:each |
    | in out |
    in := last.
    last := out := Semaphore new.
    [in wait. hops := hops + 1. out signal] forkAt: 50].
Smalltalk garbageCollect.
first signal.
last wait.
hops printNl.  "=> 50000"

50000 timesRepeat: [Generator on: [:out | [out yield: 1] repeat]].
kept := Generator on: [:out | out yield: 1; yield: 2].
Smalltalk garbageCollect.
Processor allProcesses size printNl.  "=> 2"
kept upToEnd asArray printNl.  "=> #(1 2)"

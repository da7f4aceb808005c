"Nanoseconds to spawn a process, and to receive its reply."
count := 2000000.
me := Processor activeProcess.
sum := 0.
time := Time nanosecondsToRun: [
    1 to: count do: [:each |
        [me send: each] spawn.
        sum := sum + Process receive]].
sum = (count * (count + 1) / 2) ifFalse: [self error: 'wrong sum'].
(time // count) displayNl

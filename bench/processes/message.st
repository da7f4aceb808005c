"Nanoseconds a message, as two processes send one back and forth."
count := 3000000.
me := Processor activeProcess.
echo := [[| letter | letter := Process receive. (letter at: 1) send: (letter at: 2)] repeat] spawn.
sum := 0.
time := Time nanosecondsToRun: [
    1 to: count do: [:each |
        echo send: {me. each}.
        sum := sum + Process receive]].
sum = (count * (count + 1) / 2) ifFalse: [self error: 'wrong sum'].
(time // (2 * count)) displayNl

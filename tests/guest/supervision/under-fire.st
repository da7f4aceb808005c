"A tree whose processes are hit at random places grows back whole, and leaves nothing behind."
"options: --virtual-clock --time-slice 0"

random := Random seed: (Smalltalk arguments at: 1 ifAbsent: ['1']) asInteger.
names := #(a b c d e left right).
work := [[Processor yield. 20000 nanoSeconds wait] repeat].
tolerant := [:supervisor | supervisor maxRestarts: 10000 within: 1 second].
left := (tolerant value: Supervisor oneForAll) child: #a do: work; child: #b do: work.
right := (tolerant value: Supervisor restForOne) child: #c do: work; child: #d do: work.
top := tolerant value: Supervisor restForOne.
top child: #left supervisor: left; child: #e do: work; child: #right supervisor: right; start.

150 timesRepeat: [
    (random nextInteger: 30) timesRepeat: [Processor yield].
    targets := (names collect: [:each | Process named: each]) , {left process. right process}.
    (targets atRandom: random) ifNotNil: [:victim |
        ({[victim terminate]. [victim exit: #kill]. [victim exit: #hit]} atRandom: random) value]].
1 milliSeconds wait.
{names allSatisfy: [:each | (Process named: each) notNil]. Processor allProcesses size} printNl.
"=> #(true 11)"
top stop.
{Process registeredNames. Processor allProcesses size} printNl.  "=> #(#() 1)"

"Compiled loops can be preempted and terminated, and see what other processes store."
"no stress: its loops are long"

Object subclass: Spinner [
    | isStopped count |
    initialize [ isStopped := false. count := 0 ]
    stop [ isStopped := true ]
    count [ ^count ]
    spin [ | x | x := 0.5. [isStopped] whileFalse: [x := x * 0.5 + 1]. ^x > 0 ]
    add: turns [ 1 to: turns do: [:each | count := count + 1] ]
    fall: depth [ ^(self fall: depth + 1) + 1 ]
]

spinner := Spinner new.
spinning := [spinner spin printNl] forkAt: 30.
50 milliSeconds wait.
spinner stop.
spinning join.  "=> true"

doomed := [[#(1 2) do: [:each | Spinner new spin]] ensure: ['cleaned up' displayNl]] forkAt: 30.
50 milliSeconds wait.
doomed terminate; join.  "=> cleaned up"

"A process is preempted only where the interpreter would be, so no increment is lost."
((1 to: 4) collect: [:each | [spinner add: 3000000] spawn]) do: [:each | each join].
spinner count printNl.  "=> 12000000"

([spinner fall: 0] on: StackOverflow do: [:error | error return: #overflow]) printNl.
"=> #overflow"

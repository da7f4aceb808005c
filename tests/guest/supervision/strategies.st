"Which children each strategy stops and starts, and in what order."
"options: --virtual-clock"

log := SharedQueue new.
show := [1 milliSeconds wait. log upToEnd printNl].
worker := [:name |
    [[log nextPut: name. Process receive value] ensure: [log nextPut: name asUppercase]]].
crash := [:name | (Process named: name) exit: #crash].
start := [:supervisor |
    #(a b c) do: [:name | supervisor child: name do: (worker value: name)].
    supervisor start].

supervisor := start value: Supervisor oneForOne.
log upToEnd printNl.  "=> #(#a #b #c)"
(supervisor children = (#(a b c) collect: [:name | Process named: name])) printNl.  "=> true"
before := supervisor children.
crash value: #b.
show value.  "=> #('B' #b)"
(supervisor children with: before collect: [:new :old | new == old]) printNl.  "=> #(true false true)"
(Process named: #a) send: [1 / 0].  "stderr: ZeroDivide"
show value.  "=> #('A' #a)"
supervisor stop.
log upToEnd printNl.  "=> #('C' 'B' 'A')"
{supervisor isRunning. supervisor children. Process named: #a. supervisor restartCount} printNl.
"=> #(false #() nil 2)"

supervisor := start value: Supervisor oneForAll.
log flush.
crash value: #b.
show value.  "=> #('B' 'C' 'A' #a #b #c)"

"Two that end at once cost one restart."
[crash value: #a; value: #c] valueUnpreemptively.
1 milliSeconds wait.
{supervisor restartCount. supervisor restartCountOf: #b. supervisor children size} printNl.
"=> #(2 2 3)"
supervisor stop.

supervisor := start value: Supervisor restForOne.
log flush.
crash value: #b.
show value.  "=> #('B' 'C' #b #c)"
(#(a b c) collect: [:name | supervisor restartCountOf: name]) printNl.  "=> #(0 1 1)"

"The supervisor's own end, however it comes, is that of its children."
supervisor process exit: #kill.
supervisor wait.
show value.  "=> #('C' 'B' 'A')"
Processor allProcesses size printNl.  "=> 1"

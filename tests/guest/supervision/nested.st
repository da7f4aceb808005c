"A supervisor that a child starts stops with that child, and hands its failure upwards."
"options: --virtual-clock"

log := SharedQueue new.
show := [1 milliSeconds wait. log upToEnd printNl].
worker := [:name | [[log nextPut: name. Process receive] ensure: [log nextPut: name asUppercase]]].
crash := [:name | (Process named: name) exit: #crash; join].
newInner := [
    Supervisor oneForOne
        maxRestarts: 1 within: 1 minute;
        child: #a do: (worker value: #a);
        child: #b do: (worker value: #b)].

top := Supervisor oneForOne.
top child: #inner supervisor: newInner value; child: #c do: (worker value: #c); start.
log upToEnd printNl.  "=> #(#a #b #c)"
crash value: #a.
show value.  "=> #('A' #a)"
crash value: #a.
show value.  "=> #('A' 'B' #a #b)"
"stderr: The supervisor gave up, because #a passed the limit of 1 restart in 60000 ms"
(Process named: #inner) exit: #kill.
show value.  "=> #('B' 'A' #a #b)"
top restartCount printNl.  "=> 2"
top stop.
log upToEnd printNl.  "=> #('C' 'B' 'A')"

"So does one that a child's block starts, whatever the block does next."
{[:inner | ].
 [:inner | inner wait].
 [:inner | Process receive].
 [:inner | Processor activeProcess trapExits: true. inner wait]} do: [:next |
    top := Supervisor oneForOne maxRestarts: 0 within: 1 second; stopTimeout: 1 second.
    top onGiveUp: [:failure | log nextPut: failure reason childName].
    top child: #inner restart: #transient do: [next value: newInner value start]; start.
    2 timesRepeat: [crash value: #b].
    top wait.
    log upToEnd last printNl.
    top start; stop.
    log upToEnd printNl].
"=> #b"
"=> #(#a #b 'B' 'A')"
"=> #b"
"=> #(#a #b 'B' 'A')"
"=> #b"
"=> #(#a #b 'B' 'A')"
"=> #b"
"=> #(#a #b 'B' 'A')"

"Its children have their own time to stop, though that is longer than its parent allows."
inner := Supervisor oneForOne.
inner child: #slow do: [[Process receive] ensure: [4 seconds wait. log nextPut: #done]].
Supervisor oneForOne stopTimeout: 1 second; child: #inner supervisor: inner; start; stop.
{log nextOrNil. Processor allProcesses size} printNl.  "=> #(#done 1)"

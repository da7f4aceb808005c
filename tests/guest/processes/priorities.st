"The highest priority that is ready always runs, and equals switch only when they ask to."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
settle := [[] valueAt: Processor lowestPriority].

[log add: #equal] fork.
[log add: #lower] forkAt: 39.
[log add: #higher] forkAt: 41.
log add: #main.
Processor yield.
show value.  "=> #(#higher #main #equal)"

"Lowering your own priority below a ready process runs it at once."
Processor activeProcess priority: 38.
log add: #main.
Processor activeProcess priority: 40.
show value.  "=> #(#lower #main)"

"So does raising another's."
([log add: #raised] forkAt: 20) priority: 50.
log add: #main.
show value.  "=> #(#raised #main)"

#(20 35 11 35 30) doWithIndex: [:priority :index | [log add: index] forkAt: priority].
settle value.
show value.  "=> #(2 4 5 1 3)"

#(a b) do: [:name | [2 timesRepeat: [log add: name. Processor yield]] forkAt: 30].
settle value.
show value.  "=> #(#a #b #a #b)"

"A preempted process keeps its place at the front."
[log add: #first. [log add: #urgent] forkAt: 60. log add: #first] forkAt: 30.
[log add: #second] forkAt: 30.
settle value.
show value.  "=> #(#first #urgent #first #second)"

[[log add: #urgent] forkAt: 60. log add: #atomic] valueUnpreemptively.
show value.  "=> #(#atomic #urgent)"

#(9 81 nil) do: [:each | [[] forkAt: each] on: Error do: [:error | error messageText displayNl]].
"=> A priority is an integer from 10 to 80, not 9"
"=> A priority is an integer from 10 to 80, not 81"
"=> A priority is an integer from 10 to 80, not nil"

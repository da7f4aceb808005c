| count before server |
count := ['/proc/self/fd' asFileReference children size].
server := ServerSocket listenOn: 0.
before := count value.

"The collector closes what nothing refers to, even with a read under way."
10 timesRepeat: [
    (Socket connectTo: '127.0.0.1' port: server port) receiveWithin: 1 microSeconds.
    ([server accept receive] forkAt: 50) terminate.
    Pipe new].
Smalltalk garbageCollect.
(count value - before) printNl.  "=> 0"

"Programs need no collection, whether they run, fail to start or are cut short."
Program run: #('true').
[Program run: #('/no/such/program')] on: ProgramNotFound do: [].
[(Program command: #('sleep' '600')) timeout: 1 milliSeconds; run] on: ProgramTimedOut do: [].
10 timesRepeat: [1 milliSeconds wait].  "An idle VM closes what it watched the children with."
(count value - before) printNl.  "=> 0"

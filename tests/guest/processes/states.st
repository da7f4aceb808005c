"Suspending, resuming, naming and interrupting."

gate := Semaphore new.
process := [gate wait. 'through' displayNl] newProcess.
process state printNl.  "=> #suspended"
process resume state printNl.  "=> #ready"
Processor yield.
process state printNl.  "=> #waiting"
Processor activeProcess state printNl.  "=> #running"

"A waiting process that is suspended and resumed still waits."
process suspend; suspend; resume; resume.
Processor yield.
process state printNl.  "=> #waiting"

"While it is suspended it takes no signal, and finds it there afterwards."
process suspend.
gate signal.
Processor yield.
gate excessSignals printNl.  "=> 1"
process resume; join.  "=> through"
{process state. gate excessSignals} printNl.  "=> #(#terminated 0)"
process resume; suspend; terminate; join.
process state printNl.  "=> #terminated"

sleeper := [(Delay forSeconds: 1000) wait] forkAt: 50 named: 'sleeper'.
sleeper suspend; resume.
sleeper state printNl.  "=> #waiting"
sleeper printNl.  "=> <0.3.0> sleeper"
[] newProcess name displayNl.  "=> states.st:30"
(Processor allProcesses includes: sleeper) printNl.  "=> true"

"An interrupt runs in the process, which then goes back to its wait."
sleeper interruptWith: [Processor activeProcess name displayNl].  "=> sleeper"
sleeper state printNl.  "=> #waiting"

victim := [[gate wait] on: Error do: [:error | error messageText displayNl]] forkAt: 50.
victim signalException: (Error new messageText: 'from outside').  "=> from outside"

([:a :b | (a + b) printNl] newProcessWith: #(1 2)) resume; join.  "=> 3"

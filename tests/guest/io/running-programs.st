| child lines isGone pid waiter results |
isGone := [:number | ('/proc' asFileReference / number printString) exists not].

"A conversation."
child := (Program command: #('cat')) start.
lines := child stdout readStream.
child stdin send: 'hello' , String lf.
lines nextLine printNl.  "=> 'hello'"
{child isRunning. child waitWithin: 1 milliSeconds} printNl.  "=> #(true nil)"
child stdin close.
{child wait exitStatus. child isRunning. lines atEnd} printNl.  "=> #(0 false true)"
child kill wait exitStatus printNl.  "=> 0"

"Every waiter hears of the end."
child := (Program command: #('sleep' '600')) start.
results := SharedQueue new.
2 timesRepeat: [[results nextPut: child wait exitSignal] forkAt: 50].
child terminate.
{results next. results next} printNl.  "=> #(#TERM #TERM)"

"One that is forgotten leaves no zombie."
pid := (Program command: #('true')) start pid.
Smalltalk garbageCollect.
[isGone value: pid] whileFalse: [1 milliSeconds wait].

"Terminating the process that runs a program kills the program."
child := Pipe new.
waiter := [(Program shell: 'echo $$; exec sleep 600') stdout: child writer; run] fork.
pid := child reader readStream nextLine asInteger.
(isGone value: pid) printNl.  "=> false"
waiter terminate.
[isGone value: pid] whileFalse: [1 milliSeconds wait].

"The signal for a group reaches a grandchild, which would otherwise hold the pipe open."
child := (Program shell: 'sleep 600 & echo started; wait') beGroupLeader; start.
child stdout receive.
child kill finish exitSignal printNl.  "=> #KILL"

"A time-out holds for a program that is silent, and for one that never stops writing."
#(#('sleep' '600') #('yes')) do: [:command |
    [(Program command: command) timeout: 5 milliSeconds; run]
        on: ProgramTimedOut do: [:error | error messageText displayNl]].
"=> 'sleep' was killed: it had not finished after 5 ms"
"=> 'yes' was killed: it had not finished after 5 ms"

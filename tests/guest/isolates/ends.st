"An isolate that is stopped, is killed or fills its heap takes no other with it."
"no stress: it fills a heap"

main := Processor activeProcess.
bystander := Isolate start.

isolate := Isolate start.
process := isolate spawn: [
    Smalltalk onShutdown: [main send: #action].
    [main send: #ready. Process receive] ensure: [main send: #unwound]].
Process receive.
isolate stop.
{Process receive. Process receive. process exitReason. isolate isRunning} printNl.  "=> #(#action #unwound #terminated false)"
([(isolate promise: [1]) value] on: IsolateEnded do: [:error | error messageText]) displayNl.  "=> Isolate 2 has ended"
([isolate spawn: [1]] on: IsolateEnded do: [:error | error class]) printNl.  "=> IsolateEnded"

isolate := Isolate start.
spinner := isolate spawn: [Processor activeProcess registerAs: #spinner. main send: #ready. [[] repeat] valueUnpreemptively].
Process receive.
promise := isolate promise: [1].
spinner monitor.
isolate kill.
{Process receive reason. promise reason class. Process named: #spinner} printNl.  "=> an Array(#isolateEnded IsolateEnded nil)"

small := Isolate startWithMaxHeap: 16 * 1024 * 1024.
([(small promise: [| all | all := OrderedCollection new. [all add: (Array new: 1000)] repeat]) value]
    on: OutOfMemory do: [:error | error class]) printNl.  "=> OutOfMemory"
(small promise: [3 + 4]) value printNl.  "=> 7"

(bystander promise: [#fine]) value printNl.  "=> #fine"
Isolate all printNl.  "=> an Array(Isolate 0 Isolate 1 Isolate 4)"
([Isolate main stop] on: IllegalOperation do: [:error | error class]) printNl.  "=> IllegalOperation"
([Isolate startWithMaxHeap: 5] on: InvalidArgument do: [:error | error class]) printNl.  "=> InvalidArgument"

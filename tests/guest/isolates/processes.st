"Messages, calls, names, links and monitors reach the processes of another isolate."

isolate := Isolate start.
main := Processor activeProcess.

echo := isolate spawn: [[main send: Process receive] repeat].
{echo isolate. echo isAlive. main isolate} printNl.  "=> an Array(Isolate 1 true Isolate 0)"
(echo printString beginsWith: '<1.') printNl.  "=> true"
1 to: 2000 do: [:each | echo send: each].
((1 to: 2000) allSatisfy: [:each | Process receive = each]) printNl.  "=> true"
echo send: {echo. main}.
(Process receive in: [:pair | pair first == echo and: [pair last == main]]) printNl.  "=> true"
([echo send: Semaphore new] on: CopyError do: [:error | error class]) printNl.  "=> CopyError"

doubler := isolate spawn: [
    Processor activeProcess registerAs: #doubler.
    [| call |
     call := Process receive.
     call message = #quit ifTrue: [Processor activeProcess exit: #tired].
     call message = #bad ifTrue: [call rejectWith: (NotFound new messageText: 'no such thing')].
     call message isNumber ifTrue: [call reply: call message * 2]] repeat].
(doubler call: 21) printNl.  "=> 42"
((Process named: #doubler) == doubler) printNl.  "=> true"
([doubler call: #bad] on: NotFound do: [:error | error messageText]) displayNl.  "=> no such thing"
([doubler call: #silence timeout: 20 milliSeconds] on: TimedOut do: [#late]) printNl.  "=> #late"

"A call that is passed on to a third isolate is answered from there."
third := Isolate start.
relay := third spawn: [[(Process named: #doubler) send: Process receive] repeat].
(relay call: 4) printNl.  "=> 8"

main registerAs: #boss.
(isolate promise: [(Process named: #boss) == main]) value printNl.  "=> true"
Process registeredNames printNl.  "=> #(#boss #doubler)"
([doubler call: #quit] on: CalleeEnded do: [:error | error reason]) printNl.  "=> #tired"
{Process named: #doubler. doubler isAlive. doubler exitReason} printNl.  "=> #(nil false #tired)"

(isolate spawn: [1]) monitor.
Process receive reason printNl.  "=> #normal"

"A link works in both directions, and a normal end ends nobody."
local := [(isolate spawnLink: [Processor activeProcess exit: #broken]). Process receive] spawn.
local join exitReason printNl.  "=> #broken"
far := isolate spawn: [Process receive].
[far link. Processor activeProcess exit: #gone] spawn.
far join exitReason printNl.  "=> #gone"
far := isolate spawn: [main send: Process receive].
[far link] spawn join.
far send: #alive.
Process receive printNl.  "=> #alive"
far := isolate spawn: [main send: Process receive].
[far link; unlink. Processor activeProcess exit: #gone] spawn join.
far send: #unlinked.
Process receive printNl.  "=> #unlinked"

trapper := isolate spawn: [Processor activeProcess trapExits: true. main send: #ready. [main send: Process receive reason] repeat].
Process receive.
trapper exit: #please.
Process receive printNl.  "=> #please"
(trapper exit: #kill; join) exitReason printNl.  "=> #killed"

tidy := isolate spawn: [[main send: #ready. Process receive] ensure: [main send: #cleaned]].
Process receive.
tidy terminate.
{Process receive. tidy exitReason} printNl.  "=> #(#cleaned #terminated)"

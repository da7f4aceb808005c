"call: waits for a reply, and leaves the caller's mailbox alone whatever happens."
"options: --virtual-clock"

failureOf := [:block | (block on: Error do: [:error | error description]) displayNl].
serve := [[
    | call |
    call := Process receive.
    call message value: call] repeat].
me := Processor activeProcess.
me send: #older; trapExits: true.

server := serve spawnNamed: 'server'.
(server call: [:call | call reply: call caller == me; reply: #second]) printNl.  "=> true"
(server call: [:call | [call reply: nil] spawn]) printNl.  "=> nil"
failureOf value: [server call: [:call | call rejectWith: (NotFound new messageText: 'no key')]].
"=> NotFound: no key"

slow := [:call | 2 seconds wait. call reply: #slow].
([server call: slow timeout: 1 second] on: TimedOut do: [#late]) printNl.  "=> #late"
(server call: [:call | call reply: #next] timeout: 5 seconds) printNl.  "=> #next"
deaf := [Semaphore new wait] spawnNamed: 'deaf'.
failureOf value: [deaf call: #hello timeout: 50 milliSeconds].
"=> TimedOut: <0.4.0> deaf had not replied to #hello after 50 ms"

failureOf value: [server call: [:call | server exit: #tired]].
"=> CalleeEnded: <0.2.0> server ended without a reply: #tired"
([server call: #again] on: CalleeEnded do: [:error | {error process == server. error reason}])
    printNl.  "=> #(true #tired)"
([Process receive reply: #last] spawn call: nil) printNl.  "=> #last"
failureOf value: [[Process receive printNl] spawn call: 7].
"=> a ProcessCall(7 from <0.1.0> main)"
"=> CalleeEnded: <0.6.0> ended without a reply: #normal"
failureOf value: [me call: 1].
"=> IllegalOperation: A process cannot call itself: it would wait for ever"

"A monitor of the caller's own is not disturbed."
server := serve spawn monitor.
server call: [:call | call reply: 1].
server terminate.
{me mailboxSize. Process receive. Process receive reason} printNl.  "=> #(2 #older #terminated)"

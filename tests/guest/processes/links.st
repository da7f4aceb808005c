me := Processor activeProcess.
idle := [[Process receive] spawn].
endOf := [:process | process monitor. (Process receive: [:exit | exit process == process]) reason].

"A monitor hears every kind of end, after the ensure: blocks."
(endOf value: [] spawn) printNl.  "=> #normal"
(endOf value: [1 / 0] spawn) class printNl.  "=> ZeroDivide"  "stderr: ZeroDivide"
(endOf value: [Processor activeProcess exit: #done. 'not reached' displayNl] spawn) printNl.  "=> #done"
(endOf value: [[Processor terminateActive] ensure: ['cleaned' displayNl]] spawn) printNl.
"=> cleaned"
"=> #terminated"
(endOf value: (idle value exit: #stop)) printNl.  "=> #stop"
(endOf value: ([] newProcess exit: #unborn)) printNl.  "=> #unborn"

"Monitoring one that has ended gives its real reason at once."
gone := idle value exit: 42.
gone isAlive printNl.  "=> false"
gone monitor.
(Process receive printString = ('a ProcessExit(' , gone printString , ', 42)')) printNl.  "=> true"
idle value monitor; demonitor; terminate.
me mailboxSize printNl.  "=> 0"

"A failure runs along links, in both directions, and a normal end does not."
chain := OrderedCollection with: idle value.
200 timesRepeat: [| last | last := chain last.
    chain add: [last link. me send: #linked. Process receive] spawn. Process receive].
(chain at: 100) exit: #broken.
(chain collect: endOf) asSet printNl.  "=> a Set(#broken)"
parent := [[] spawnLink join. me send: #alive. Process receive] spawn.
Process receive printNl.  "=> #alive"
(parent exit: #normal; isAlive) printNl.  "=> true"
(endOf value: [gone link. 'not reached' displayNl] spawn) printNl.  "=> 42"
idle value link; unlink; exit: #unheard.
me links printNl.  "=> #()"

"Trapping turns all of them into messages, but #kill."
me trapExits: true.
[] spawnLink.
Process receive reason printNl.  "=> #normal"
[Processor activeProcess exit: #oops] spawnLink.
Process receive reason printNl.  "=> #oops"
trapper := [Processor activeProcess trapExits: true. me send: #ready.
    [me send: Process receive] repeat] spawnLink.
Process receive.
trapper exit: #please.
Process receive in: [:exit | {exit process == me. exit reason} printNl].  "=> #(true #please)"
trapper exit: #kill.
Process receive reason printNl.  "=> #killed"

"A watcher that ends is forgotten."
server := idle value.
watchers := WeakArray with: [server monitor] spawn join.
Smalltalk garbageCollect.
watchers first printNl.  "=> nil"

"Names last as long as the process."
server registerAs: #cache.
{(Process named: #cache) == server. server name. Process registeredNames} printNl.
"=> #(true 'cache' #(#cache))"
([idle value registerAs: #cache] on: Error do: [:error | error messageText first: 21]) displayNl.
"=> #cache is the name of"
server monitor; exit: #stop.
Process receive.
(Process named: #cache) printNl.  "=> nil"

"A main process that a link ends unwinds, and fails the program."
me trapExits: false.
[[Processor activeProcess exit: #fatal] spawnLink. Process receive] ensure: ['unwound' displayNl].
"=> unwound"
"exit: 1"  "stderr: <0.1.0> main was ended by <0."  "stderr: #fatal"

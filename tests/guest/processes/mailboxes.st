me := Processor activeProcess.
drain := [| all | all := OrderedCollection new.
    [me mailboxSize > 0] whileTrue: [all add: Process receive]. all asArray].

"Messages arrive in order, by reference, and may be anything."
sent := OrderedCollection new.
me send: nil; send: false; send: sent.
me mailboxSize printNl.  "=> 3"
Process receive printNl.  "=> nil"
(Process receive: [:any | true]) printNl.  "=> false"
(Process receive == sent) printNl.  "=> true"

echo := [[| letter | letter := Process receive. letter key send: letter value * 2] repeat] spawn.
((1 to: 4) collect: [:each | echo send: me -> each. Process receive]) printNl.  "=> #(2 4 6 8)"

"A guard takes the oldest match, and the rest keep their order."
#(1 $a 2 $b 3) do: [:each | me send: each].
(Process receive: [:each | each isCharacter]) printNl.  "=> $a"
(Process receive: [:each | each = 3]) printNl.  "=> 3"
(Process receive: #isCharacter) printNl.  "=> $b"
me send: 4.
drain value printNl.  "=> #(1 2 4)"

"While it waits, the guard sees each message once."
looks := 0.
[1 to: 50 do: [:each | me send: each. Processor yield]] fork.
(Process receive: [:each | looks := looks + 1. each = 50]) printNl.  "=> 50"
looks printNl.  "=> 50"

"After a mark, it sees none of the older ones, even when the marked one has gone."
looks := 0.
me send: #marked.
mark := Process mailboxMark.
Process receive: [:each | each == #marked].
echo send: me -> 100.
(Process receive: [:each | looks := looks + 1. true] after: mark) printNl.  "=> 200"
looks printNl.  "=> 1"
drain value size printNl.  "=> 49"

"Timeouts."
me send: 1.
(Process receive: [:each | each = 2] timeout: 2 milliSeconds ifNone: [#none]) printNl.  "=> #none"
(Process receive: [:each | each = 2] timeout: 0 seconds ifNone: [#none]) printNl.  "=> #none"
(Process receive: [:each | each = 1] timeout: 0 seconds ifNone: [#none]) printNl.  "=> 1"
[me send: 2] fork.
(Process receive: [:each | each = 2] timeout: 1 hour ifNone: [#none]) printNl.  "=> 2"
([Process receive] valueWithin: 2 milliSeconds onTimeout: [#late]) printNl.  "=> #late"

"A guard that fails, or that receives, loses nothing."
#(1 0 2) do: [:each | me send: each].
([Process receive: [:each | 4 / each = 2]] on: ZeroDivide do: [#failed]) printNl.  "=> #failed"
(Process receive: [:each | each = 1 ifTrue: [Process receive: [:m | m = 0]]. each = 2]) printNl.  "=> 2"
drain value printNl.  "=> #(1)"

"A suspended receiver keeps its mail, and one that has ended drops it."
sleeper := [me send: Process receive] fork.
Processor yield.
sleeper suspend; send: #later.
Processor yield.
me mailboxSize printNl.  "=> 0"
sleeper resume.
Process receive printNl.  "=> #later"
(sleeper join; send: 1; mailboxSize) printNl.  "=> 0"

complaint := [:block | (block on: Error do: [:error | error messageText]) displayNl].
complaint value: [Process receive: [:each | true] timeout: 50 ifNone: [nil]].
"=> A timeout is a Duration, such as 50 milliSeconds, not 50"
complaint value: [Process receive: [:each | true] after: #start].
"=> A mark comes from Process mailboxMark. This is #start"

Process receive.  "exit: 1"  "stderr: deadlock: <0.1.0> main waits for a message"

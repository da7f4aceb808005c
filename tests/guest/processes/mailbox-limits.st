"options: --virtual-clock"
settle := [1 milliSeconds wait].
gated := [:gate :log | [[gate wait. log add: Process receive] repeat] spawn].

"A sender waits for room, and nothing is lost or reordered."
gate := Semaphore new.
log := OrderedCollection new.
receiver := (gated value: gate value: log) mailboxLimit: 2.
sender := [1 to: 5 do: [:each | receiver send: each]] spawn.
joiner := [receiver join] spawn.
settle value.
{receiver mailboxSize. sender state} printNl. "=> #(2 #waiting)"
gate signal. settle value.
{receiver mailboxSize. log asArray} printNl. "=> #(2 #(1))"
4 timesRepeat: [gate signal]. settle value.
{log asArray. sender state. joiner state} printNl. "=> #(#(1 2 3 4 5) #terminated #waiting)"

"Many senders all get through, though some are ended on the way."
log removeAll.
receiver mailboxLimit: 1; send: 0.
senders := (1 to: 20) collect: [:each | [receiver send: each] spawn].
settle value.
#(1 7) do: [:each | (senders at: each) terminate].
30 timesRepeat: [gate signal]. settle value.
(log asSortedCollection asArray = ((0 to: 20) copyWithoutAll: #(1 7))) printNl. "=> true"

"A higher limit, no limit and the receiver's end each let senders go."
stuck := [Semaphore new wait] spawn mailboxLimit: 1.
senders := (1 to: 6) collect: [:each | [stuck send: each] spawn].
waiting := [settle value. senders count: [:each | each isAlive]].
waiting value printNl. "=> 5"
stuck mailboxLimit: 3.
waiting value printNl. "=> 3"
stuck mailboxLimit: nil.
{waiting value. stuck mailboxLimit} printNl. "=> #(0 nil)"
stuck mailboxLimit: 1.
senders := {[stuck send: 7] spawn}.
waiting value printNl. "=> 1"

"The wait for room counts towards a call's time-out, and shows in a profile."
([stuck call: #ping timeout: 10 milliSeconds] on: TimedOut do: [#late]) printNl. "=> #late"
stuck mailboxSize printNl. "=> 6"
report := (Profile new mode: #wall; record: settle; yourself) reportAs: #collapsed.
(report includesSubstring: '(waiting for room in a mailbox)') printNl. "=> true"
stuck terminate.
waiting value printNl. "=> 0"

"Exits and a process's own messages pass the limit."
me := Processor activeProcess mailboxLimit: 1.
me send: 1; send: 2.
[nil] spawn monitor. settle value.
me mailboxSize printNl. "=> 3"

(#(0 -1 1.5 'ten') collect: [:each | [me mailboxLimit: each] on: InvalidArgument do: [#refused]]) printNl.
"=> #(#refused #refused #refused #refused)"

([Semaphore new wait] spawnNamed: 'deaf') mailboxLimit: 1; send: 1; send: 2.
"exit: 1" "stderr: waits for room in the mailbox of"

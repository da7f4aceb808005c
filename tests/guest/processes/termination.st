"terminate runs every cleanup of the process to its end, from the inside out."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
never := Semaphore new.
nap := [(Delay forMilliseconds: 1) wait].

([[[never wait] ensure: [nap value. log add: #inner]] ifCurtailed: [log add: #outer].
  log add: #unreached] forkAt: 50) terminate.
show value.  "=> #(#inner #outer)"
never isEmpty printNl.  "=> true"

"The process is already inside nested cleanups."
gate := Semaphore new.
process := [
    [[] ensure: [[] ensure: [gate wait. log add: 1]. log add: 2]. log add: #unreached]
        ensure: [log add: 3]] forkAt: 50.
[gate signal] forkAt: 30.
process terminate.
show value.  "=> #(1 2 3)"

"It is in a cleanup on its way out of a handler."
process := [
    [[[1 / 0] ensure: [gate wait. log add: 1]] on: Error do: [nil]. log add: #unreached]
        ensure: [log add: 2]] forkAt: 50.
[gate signal] forkAt: 30.
process terminate.
show value.  "=> #(1 2)"

"Two processes ask at once."
process := [[never wait] ensure: [gate wait. log add: #whole]] forkAt: 50.
[process terminate] forkAt: 45.
[gate signal] forkAt: 30.
process terminate.
show value.  "=> #(#whole)"

"Neither a handler nor a ^ in a cleanup lets it escape."
([[[never wait] ensure: [1 / 0]] on: Error do: [log add: #handled]. log add: #unreached]
    forkAt: 50) terminate.
([[:exit | [never wait] ensure: exit] valueWithExit. log add: #unreached] forkAt: 50) terminate.
show value.  "=> #(#handled)"

[[Processor terminateActive. log add: #unreached] ensure: [log add: #self]] forkAndWait.
[log add: #unreached] newProcess terminate.
([[Processor activeProcess suspend] ensure: [log add: #suspended]] forkAt: 50) terminate.
show value.  "=> #(#self #suspended)"

"The sender does not give way to its equals, which might never give way to it."
spinners := (1 to: 3) collect: [:each | [[true] whileTrue] fork].
spinners reverseDo: [:each | each terminate].
(spinners allSatisfy: [:each | each isTerminated]) printNl.  "=> true"

[[Processor terminateActive] ensure: ['main' displayNl]] value.  "=> main"
'unreached' displayNl.

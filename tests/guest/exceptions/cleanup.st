"ensure: and ifCurtailed: run once each, from the inside out, after the handler."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].

([1] ensure: [log add: #ensured. 2]) printNl.  "=> 1"
([1] ifCurtailed: [log add: #curtailed]) printNl.  "=> 1"
show value.  "=> #(#ensured)"

[[[1 / 0] ensure: [log add: #inner]] ifCurtailed: [log add: #outer]]
    on: ZeroDivide do: [log add: #handler].
show value.  "=> #(#handler #inner #outer)"

"A resume unwinds the handler, but not the block."
[[Warning signal. log add: #body] ifCurtailed: [log add: #curtailed]]
    on: Warning do: [:warning | [warning resume] ensure: [log add: #handler]].
show value.  "=> #(#handler #body)"

tries := 0.
[[(tries := tries + 1) < 3 ifTrue: [Error signal]] ensure: [log add: tries]]
    on: Error do: [:error | error retry].
show value.  "=> #(1 2 3)"

"A cleanup that fails is not run again, and does not stop the others."
([[[1 / 0] ensure: [log add: #failing. nil foo]] ensure: [log add: #outer]]
    on: Error do: [:error | log add: error class name. error class]) printNl.
"=> MessageNotUnderstood"
show value.  "=> #(#ZeroDivide #failing #MessageNotUnderstood #outer)"
[[1] ensure: [log add: #once. 1 / 0]] on: Error do: [nil].
show value.  "=> #(#once)"

"A cleanup may handle errors of its own, and the unwinding goes on."
([[1 / 0] ensure: [[nil foo] on: Error do: [log add: #own]]. #unreached] on: Error do: [#left])
    printNl.  "=> #left"
show value.  "=> #(#own)"

"It runs under the handlers around it, not under those that have been unwound."
[[[[1 / 0] on: Warning do: [log add: #unwound]] ensure: [Warning signal]] on: ZeroDivide do: [nil]]
    on: Warning do: [log add: #around].
show value.  "=> #(#around)"

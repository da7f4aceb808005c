"A deep stack is searched and unwound in pieces, with the same outcome as a shallow one."
"no stress: the stacks are deep"
Object subclass: Well [
    down: depth then: aBlock [ ^depth = 0 ifTrue: [aBlock value] ifFalse: [self down: depth - 1 then: aBlock] ]
    deep: aBlock [ ^self down: 35000 then: aBlock ]
    escape [ self deep: [^#escaped]. ^#stayed ]
    stale [ ^[^1] ]
]
well := Well new.
well escape printNl.  "=> #escaped"
([well deep: well stale] on: BlockCannotReturn do: [#refused]) printNl.  "=> #refused"
([Warning signal] on: Warning do: [:warning | well deep: [warning resume: 7]]) printNl.  "=> 7"

"The report counts every call, and shows the outermost."
lines := [well deep: [Error signal]] on: Error do: [:error | error stackReport lines].
(lines detect: [:each | each includesSubstring: 'more calls']) trimBoth displayNl.  "=> ... 34977 more calls ..."
(lines anySatisfy: [:each | each includesSubstring: 'Well>>deep:']) printNl.  "=> true"
sleeper := [well deep: [Process receive]] forkAt: 50.
(sleeper stackReport lines last includesSubstring: '... over 99') printNl.  "=> true"

"A cleanup that is far beneath still finishes before its process ends."
gate := Semaphore new.
worker := [
    [[nil] ensure: [well deep: [gate wait]. 'finished' displayNl]. 'went on' displayNl]
        ensure: ['unwound' displayNl]] forkAt: 50.
worker exit: #stop.
gate signal.
worker join.
"=> finished"
"=> unwound"

sleeper terminate.
sleeper exitReason printNl.  "=> #terminated"

"Others run in the middle of the unwinding: here one that a cleanup has made ready."
order := OrderedCollection new.
gate := Semaphore new.
worker := [well deep: [[Process receive] ensure: [[gate signal. Processor terminateActive] valueUnpreemptively]]] forkAt: 50.
[gate wait. order add: worker isAlive] forkAt: 70.
worker send: #go; join.
order asArray printNl.  "=> #(true)"

"So they do while a very deep recursion returns, though that makes no calls."
Object subclass: Climber [
    | height |
    height [ ^height ]
    from: depth [ depth = 0 ifTrue: [^height := 0]. self from: depth - 1. height := height + 1 ]
]
climber := Climber new.
isSeen := false.
[[isSeen] whileFalse: [50 microSeconds wait. isSeen := (climber height ifNil: [0]) between: 1 and: 299999]] forkAt: 80.
[isSeen] whileFalse: [climber from: 300000].
climber height printNl.  "=> 300000"

"Promises: values, failures, time limits and chains."
"options: --virtual-clock"

failureOf := [:block | (block on: Error do: [:error | error description]) displayNl].

promise := [1 second wait. 42] promise.
{promise isPending. promise isResolved. promise} printNl.  "=> an Array(true false a Promise(pending))"
(promise valueWithin: 10 milliSeconds onTimeout: [#late]) printNl.  "=> #late"
failureOf value: [promise valueWithin: 10 milliSeconds].
"=> TimedOut: The promise had no value after 10 ms"
{promise value. promise wait. promise isResolved. promise reason} printNl.  "=> #(42 42 true nil)"
[nil] future wait printNl.  "=> nil"
([Processor activePriority] promiseAt: 30) value printNl.  "=> 30"

"The first outcome stands, and every waiter gets it, even one that is suspended at the time."
promise := Promise new.
waiters := (1 to: 3) collect: [:each | [promise value + each] promiseAt: 50].
waiters second process suspend.
promise resolveWith: 10; resolveWith: 20; rejectWith: #late.
waiters second process resume.
{(Promise all: waiters) value. promise} printNl.
"=> an Array(#(11 12 13) a Promise(resolved: 10))"

"An error is signalled in each waiter, and nowhere else."
promise := [1 / 0] promise.
((1 to: 2) collect: [:each | [promise value] on: ZeroDivide do: [:error | error resume: each]])
    printNl.  "=> #(1 2)"
{promise isRejected. promise reason class} printNl.  "=> an Array(true ZeroDivide)"
failureOf value: [(Promise all: {[1] promise. [Error signal: 'no'] promise}) value].  "=> Error: no"
failureOf value: [(Promise rejectedWith: 'busy') wait].
"=> BrokenPromise: The promise was rejected: 'busy'"
failureOf value: [[:one | one] promise].
"=> ArgumentsCountMismatch: This block takes 1 argument, but was given 0"

"A worker that is ended rejects its promise, whether it has begun or not."
promise := [Semaphore new wait] promiseAt: 50.
promise process terminate.
promise reason printNl.  "=> #terminated"
promise := [1] promiseAt: 10.
promise process exit: #kill.
([promise value] on: BrokenPromise do: [:error | error reason]) printNl.  "=> #killed"

promise := Promise new then: [#unreached].
promise process terminate.
promise reason printNl.  "=> #terminated"

"A rejection skips then: blocks, and a value skips ifRejected: blocks."
((([2] promise then: [:value | [value * 3] promise]) ifRejected: [#unreached]) then: #negated) value
    printNl.  "=> -6"
((([2] promise then: [:value | value / 0]) then: [#unreached]) ifRejected: #class) value printNl.
"=> ZeroDivide"
((Promise rejectedWith: #why) then: [#value] ifRejected: [:reason | reason]) value printNl.  "=> #why"
((1 to: 200) inject: [0] promise into: [:last :each | last then: [:sum | sum + each]])
    value printNl.  "=> 20100"

log := SharedQueue new.
promise := Promise new.
promise whenResolved: [:value | log nextPut: value]; whenRejected: [log nextPut: #unreached].
promise resolveWith: #early.
log next printNl.  "=> #early"
(Promise rejectedWith: #late)
    whenResolved: [log nextPut: #unreached];
    whenRejected: [:it | log nextPut: it].
log next printNl.  "=> #late"

"The followers of a promise that is dropped are collected with it."
10 timesRepeat: [Promise new then: [#unreached]].
1 second wait.
Smalltalk garbageCollect.
{log size. Processor allProcesses size} printNl.  "=> #(0 1)"

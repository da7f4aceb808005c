"Processes take locks, change priorities and are hit at random. Whenever they are looked at, each holder
 runs at least as high as its waiters, and in the end nothing is left. An argument gives another seed."
"options: --virtual-clock --time-slice 0"

random := Random seed: (Smalltalk arguments at: 1 ifAbsent: ['1']) asInteger.
roll := [:sides | [random nextInteger: sides] valueUnpreemptively].
level := [(roll value: 4) * 10 + 10].
pause := [(Delay forNanoseconds: (roll value: 3000)) wait].
locks := {Mutex new. Monitor new. Mutex new}.
work := nil.
work := [:from | | index |
    index := from + (roll value: 2).
    index > 3 ifTrue: pause ifFalse: [(locks at: index) critical: [work value: index]]].
newWorker := [
    [[(roll value: 3) = 1
        ifTrue: [[work value: 0] valueWithin: (Delay forNanoseconds: (roll value: 9000)) onTimeout: []]
        ifFalse: [work value: 0].
      pause value] repeat] spawnAt: level value].
waitersOf := [:lock | (lock instVarNamed: #queue) ifNil: [#()] ifNotNil: [:it | (it instVarNamed: #lent) keys]].

Processor activeProcess priority: 70.
workers := (1 to: 6) collect: [:each | newWorker value].
wrong := raised := 0.
200 timesRepeat: [ | worker |
    pause value.
    worker := workers at: (roll value: 6).
    ({[worker priority: level value]. [worker priority: level value]. [worker exit: #kill].
      [worker interruptWith: pause]. [worker suspend. pause value. worker resume]} at: (roll value: 5)) value.
    workers := workers collect: [:each | each isAlive ifTrue: [each] ifFalse: newWorker].
    [locks do: [:lock |
        lock owner ifNotNil: [:owner |
            owner effectivePriority > owner priority ifTrue: [raised := raised + 1].
            (waitersOf value: lock) do: [:each |
                each effectivePriority > owner effectivePriority ifTrue: [wrong := wrong + 1]]]]]
        valueUnpreemptively].
{wrong. raised > 10} printNl.  "=> #(0 true)"

workers do: [:each | each terminate].
(locks collect: [:each | each owner ifNil: [each instVarNamed: #queue]]) printNl.  "=> #(nil nil nil)"
(workers collect: [:each | each instVarNamed: #inheritance]) asSet printNl.  "=> a Set(nil)"

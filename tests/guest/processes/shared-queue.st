"Each item reaches exactly one reader, in order."

queue := SharedQueue new.
{queue nextOrNil. queue peek. queue isEmpty} printNl.  "=> #(nil nil true)"
queue nextPutAll: #(1 nil 3).
{queue size. queue peek. queue next. queue next. queue nextOrNil} printNl.  "=> #(3 1 1 nil 3)"

"An item that has woken a reader cannot be taken from it."
reader := [queue next printNl] forkAt: 50.
reader priority: 30.
queue nextPut: #promised.
queue nextOrNil printNl.  "=> nil"
reader join.  "=> #promised"

([queue next] forkAt: 50) terminate.
queue nextPut: #kept.
queue next printNl.  "=> #kept"

"Writers that timers preempt, at different priorities."
writers := #(30 35 50) collect: [:priority |
    [1 to: 40 do: [:each |
        queue nextPut: priority -> each.
        each \\ 10 = 0 ifTrue: [(Delay forMicroseconds: 100) wait]]] forkAt: priority].
items := (1 to: 120) collect: [:each | queue next].
(#(30 35 50) collect: [:priority |
    (items select: [:each | each key = priority] thenCollect: [:each | each value])
        = (1 to: 40) asArray]) printNl.  "=> #(true true true)"

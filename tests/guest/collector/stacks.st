"What frames hold survives collections, deep in a stack and in processes that are parked."

Object subclass: Diver [
    dive: depth atBottom: aBlock [
        "Answer how many frames find their objects intact."
        | before below after |
        before := {depth}.
        depth = 0 ifTrue: [aBlock value. ^0].
        below := self dive: depth - 1 atBottom: aBlock.
        after := {before}.
        depth \\ 97 = 0 ifTrue: [self dive: 0 atBottom: [Smalltalk garbageCollectMost]].
        ^after = {{depth}} ifTrue: [below + 1] ifFalse: [below]
    ]
]

collect := [3 timesRepeat: [Smalltalk garbageCollectMost. Array new: 100 withAll: 0]].
(Diver new dive: 1000 atBottom: collect) printNl.  "=> 1000"
(Diver new dive: 1000 atBottom: [Smalltalk garbageCollect]) printNl.  "=> 1000"

gate := Semaphore new.
#(1 30 300) do: [:depth | [(Diver new dive: depth atBottom: [gate wait]) printNl] forkAt: 50].
collect value.
gate signal.  "=> 1"
Smalltalk garbageCollect.
gate signal.  "=> 30"
collect value.
gate signal.  "=> 300"

"A stack that has shrunk while it was parked grows again."
[Diver new dive: 1000 atBottom: []. gate wait. (Diver new dive: 500 atBottom: collect) printNl]
    forkAt: 50.
Smalltalk garbageCollect.
gate signal.  "=> 500"

"A profile's memory is bounded, and it says what that has cost."
"options: --virtual-clock"
"no stress: it needs more stacks than a profile keeps"

Smalltalk load: 'fixtures/weights.st'.

Object subclass: Paths [
    left: depth [ depth > 0 ifTrue: [self left: depth - 1; right: depth - 1] ]
    right: depth [ depth > 0 ifTrue: [self left: depth - 1; right: depth - 1] ]
    late [ 1 to: 100000 do: [:each | self lateLeaf: each] ]
    lateLeaf: n [ ^n + 1 ]
    below: depth do: aBlock [ ^depth = 0 ifTrue: [aBlock value] ifFalse: [self below: depth - 1 do: aBlock] ]
]

"Each of these calls has a stack of its own."
profile := MessageTally profile: [Paths new left: 16; right: 16; late] mode: #calls.
lines := profile report lines.
(lines second includesSubstring: 'is folded under (rare stacks)') printNl.  "=> true"
leaves := (lines allButFirst: (lines indexOf: '**Leaves**')) first: 8.
(leaves select: [:each | each includesSubstring: 'Paths']) do: [:each | (each copyAfter: ${) displayNl].
"=> 131071 calls} Paths>>left:"
"=> 131071 calls} Paths>>right:"
"=> 100000 calls} Paths>>lateLeaf:"

"A common stack is kept though it comes when the tree is full."
(lines anySatisfy: [:each | each endsWith: ' Paths>>late']) printNl.  "=> true"

"The next profile has all the room again."
((MessageTally profile: [Paths new left: 3] mode: #calls) report includesSubstring: 'rare') printNl.
"=> false"

"A stack that is very deep when it is first seen keeps its process and its innermost calls."
profile := Paths new below: 100000 do: [MessageTally profile: [10 timesRepeat: [Paths new late]]].
(profile weightWhere: [:frames | (frames first: 2) asArray ~= #('main' '(deeper calls)')]) printNl.  "=> 0"
(profile tenthsIn: 'Paths>>late') printNl.  "=> 10"

"Names past the limit share one."
profile := MessageTally profile: [1 to: 6000 do: [:each | [] forkAt: 50 named: each printString]] mode: #calls.
((profile weightIn: '(other processes)') between: 1000 and: 6000) printNl.  "=> true"

nest := nil.
nest := [MessageTally profile: nest].
([nest value] on: Error do: [:error | error messageText]) displayNl.
"=> Cannot profile: 256 profiles are being taken already"

"Faults that other profilers have shipped. On the virtual clock an instruction takes a nanosecond,
 so each part's true share is known."
"options: --virtual-clock"
"no stress: it counts instructions"

Smalltalk load: 'fixtures/weights.st'.

Object subclass: Work [
    spin: count [ 1 to: count do: [:each | ] ]
    leaf: n [ ^n + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 ]
    caller [ 1 to: 1000000 do: [:each | self leaf: each] ]
    brief [ self spin: 20000 ]
    steady [ self spin: 1000000 ]
    descend: depth [ ^depth = 0 ifTrue: [self spin: 5000000] ifFalse: [self descend: depth - 1] ]

    twoLines: n [
        | a b |
        1 to: 1000000 do: [:each |
            a := n + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1.
            n < 0 ifTrue: [
                b := n - 1 - 1 - 1 - 1 - 1 - 1 - 1 - 1].
            b := n]
    ]
]
work := Work new.

"A small callee is not charged for its caller, nor the caller for it."
((Profile new rate: 100000; record: [work caller]; yourself) tenthsIn: 'Work>>leaf:') printNl.  "=> 9"

"Time is not charged to the next statement, nor to one that is skipped."
lines := ((MessageTally profile: [work twoLines: 1]) report lines
    select: [:each | each includesSubstring: 'faults.st:']) select: [:each | each includes: $=].
(lines first includesSubstring: 'a := n + 1') printNl.  "=> true"
(lines first trimLeft asInteger between: 70 and: 95) printNl.  "=> true"
(lines anySatisfy: [:each | each includesSubstring: 'b := n - 1']) printNl.  "=> false"

"Processes that live for a fifth of a tick are all there."
profile := MessageTally profile: [
    40 timesRepeat: [50 timesRepeat: [[work brief] forkAt: 50 named: 'brief']. work steady]].
(profile tenthsIn: 'Work>>brief') printNl.  "=> 5"
(profile report includesSubstring: 'brief - 2,000 processes') printNl.  "=> true"

"A deep stack keeps its root, and a recursion counts once."
profile := MessageTally profile: [work descend: 10000].
(profile weightWhere: [:frames | frames first ~= 'main']) printNl.  "=> 0"
(profile tenthsIn: 'Work>>descend:') printNl.  "=> 10"
(profile report lines allSatisfy: [:each |
    (each includesSubstring: '% {') not or: [each trimLeft asInteger <= 100]]) printNl.  "=> true"

"One that runs away is folded."
profile := MessageTally profile: [work descend: 600000].
(((profile reportAs: #collapsed) lines collect: [:each | each occurrencesOf: $;]) max < 300000) printNl.
"=> true"

"Ticks do not restart a timeout."
(Profile new rate: 100000; record: [Semaphore new waitTimeoutMilliseconds: 20]) printNl.  "=> true"

"Profiles overlap, in any modes, and end in any order."
early := Profile new.
late := Profile new mode: #wall.
first := [early record: [20 milliSeconds wait]] forkAt: 50.
second := [10 milliSeconds wait. late record: [30 milliSeconds wait]] forkAt: 50.
first join. second join.
(early whole / 1000) rounded printNl.  "=> 20"
((late weightIn: 'main') / 1000) rounded printNl.  "=> 30"

"When the VM forgets the stacks that it has seen, a profile that is still recording loses nothing."
profile := MessageTally profile: [
    work steady; steady; steady; steady.
    MessageTally profile: [work descend: 70000].
    work steady; steady; steady; steady].
(profile tenthsIn: 'Work>>steady') printNl.  "=> 6"
(profile tenthsIn: 'Work>>descend:') printNl.  "=> 4"

"A ^ in a block leaves the very call that made the block, and all that lies above it."

Object subclass: Finder [
    firstEvenIn: rows [
        rows do: [:row | row do: [:each | each even ifTrue: [^each]]].
        ^#none
    ]
    depth: n leaving: aBlock [
        n = 0 ifTrue: [aBlock value].
        ^{n. self depth: n - 1 leaving: (n = 2 ifTrue: [[^#left]] ifFalse: [aBlock])}
    ]
    throughCleanups: log [
        [[^#answer] ensure: [log add: #inner]] ifCurtailed: [log add: #outer].
        log add: #unreached
    ]
    overruled [ [^#body] ensure: [^#cleanup] ]
    sleepingCleanup [ [^#answer] ensure: [(Delay forMilliseconds: 2) wait] ]
    returnInsideCleanup [ [^#answer] ensure: [self firstEvenIn: #((2))] ]
    fromHandler [ [1 / 0] on: ZeroDivide do: [^#handler] ]
]

(Finder new firstEvenIn: #((1 3) (5 6 8))) printNl.  "=> 6"
(Finder new firstEvenIn: #((1))) printNl.  "=> #none"
(Finder new depth: 4 leaving: nil) printNl.  "=> #(4 #(3 #left))"

log := OrderedCollection new.
(Finder new throughCleanups: log) printNl.  "=> #answer"
log asArray printNl.  "=> #(#inner #outer)"
Finder new overruled printNl.  "=> #cleanup"
Finder new sleepingCleanup printNl.  "=> #answer"
Finder new returnInsideCleanup printNl.  "=> #answer"

"The handler that a ^ has left catches nothing more."
([Finder new fromHandler printNl. 1 / 0] on: ZeroDivide do: [#outer]) printNl.
"=> #handler"
"=> #outer"

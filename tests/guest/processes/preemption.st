"A timer takes the processor from any kind of loop, and never gives it to an equal."

Object subclass: Spinner [
    recurse: n [ ^n < 2 ifTrue: [n] ifFalse: [(self recurse: n - 1) + (self recurse: n - 2)] ]
]

{[[true] whileTrue]. [[] repeat]. [1 to: SmallInteger maxVal do: [:each | ]].
 [1 to: Float infinity do: [:each | ]]. [Spinner new recurse: 100]. [[Object new] repeat].
 [[1 / 0] on: ZeroDivide do: [:error | error retry]]} do: [:loop |
    | spinner |
    spinner := loop forkAt: 39.
    (Delay forMilliseconds: 2) wait.
    spinner terminate.
    Transcript print: spinner isTerminated; space].
Transcript showCr: 'woken'.  "=> true true true true true true true woken"

wakes := 0.
equalHasRun := false.
[5 timesRepeat: [(Delay forMilliseconds: 1) wait. wakes := wakes + 1]] forkAt: 50.
[equalHasRun := true] fork.
[wakes < 5] whileTrue.
equalHasRun printNl.  "=> false"

"However a method is left, it reports its return, and in the right order."

Object subclass: Maze [
    plain [ ^self constant + self constant ]
    constant [ ^1 ]
    early [ #(1 2) do: [:each | ^self constant] ]
    guarded [ ^[self early] ensure: [self constant] ]
    escaping [ [^self constant] ensure: [self constant] ]
    failing [ ^self constant / 0 ]
    caught [ ^[self failing] on: ZeroDivide do: [:error | error return: 0] ]
    resumed [ ^[Warning signal] on: Warning do: [:error | error resume: 0] ]
    retried [ | n | n := 0. ^[n := n + 1. 1 / (n - 1)] on: ZeroDivide do: [:error | error retry] ]
    unknown [ ^[self absent] on: MessageNotUnderstood do: [0] ]
    waiting [ [Semaphore new wait] ensure: [self constant] ]
    terminated [ ([self waiting] forkAt: 50) terminate ]
    timedOut [ [self waiting] valueWithin: 1 milliSeconds onTimeout: [0] ]
    linked [ ([[self waiting] spawnLink. Processor activeProcess exit: #gone] spawn) join ]
]

"Answers the calls of Maze's methods, if every return matches the last entry of its process."
callsOf := [:selector |
    | stacks log isSound |
    stacks := Dictionary new.
    isSound := true.
    log := DTrace trace: 'method_entry,method_return' during: [
        [Maze new perform: selector. 1 milliSeconds wait] fork join].
    log do: [:event |
        | stack call |
        stack := stacks at: event pid ifAbsentPut: [OrderedCollection new].
        call := event arguments values.
        event probe = #method_entry
            ifTrue: [stack addLast: call]
            ifFalse: [isSound := isSound and: [stack notEmpty and: [stack removeLast = call]]]].
    stacks removeKey: Processor activeProcess pid.
    (isSound and: [stacks allSatisfy: #isEmpty])
        ifTrue: [log count: [:each | each probe = #method_entry and: [(each at: #class) = 'Maze']]]
        ifFalse: [#unbalanced]].

(#(plain early guarded escaping) collect: callsOf) printNl.  "=> #(3 2 4 3)"
(#(caught resumed retried unknown) collect: callsOf) printNl.  "=> #(3 1 1 1)"
(#(terminated timedOut) collect: callsOf) printNl.  "=> #(3 3)"
(callsOf value: #linked) isInteger printNl.  "=> true"

"Endless recursion is an error like any other, and the VM goes on."
"no stress: each overflow takes millions of frames"

Object subclass: Abyss [
    | entered left |
    initialize [ entered := left := 0 ]
    fall [ ^self fall + 1 ]
    fallCleanly [ ^[entered := entered + 1. self fallCleanly] ensure: [self leave: 20] ]
    leave: depth [ depth = 0 ifTrue: [left := left + 1] ifFalse: [self leave: depth - 1] ]
    fallUnderHandlers [ ^[self fallUnderHandlers] on: ZeroDivide do: [0] ]
    missedCleanups [ ^entered - left max: 0 ]
    doesNotUnderstand: aMessage [ ^self stillNot ]
]

attempt := [:block | (block on: Error do: [:error | error class]) printNl].
attempt value: [Abyss new fall].  "=> StackOverflow"
attempt value: [Abyss new fall].  "=> StackOverflow"
attempt value: [Abyss new unknown].  "=> StackOverflow"
attempt value: [Abyss new fallUnderHandlers].  "=> StackOverflow"
attempt value: [again := [again value]. again value].  "=> StackOverflow"
attempt value: [again := [again perform: #value]. again value].  "=> StackOverflow"

"The deepest cleanups have room to run, so the handler runs once and none is missed."
abyss := Abyss new.
handled := 0.
[abyss fallCleanly] on: StackOverflow do: [handled := handled + 1].
{handled. abyss missedCleanups} printNl.  "=> #(1 0)"

[Abyss new fall] forkAndWait.
"stderr: StackOverflow: The calls are nested too deeply"
[[Abyss new fall] on: StackOverflow do: [Abyss new fall]] forkAndWait.
"stderr: the stack overflowed again in the handler"
'alive' displayNl.  "=> alive"

{true ifFalse: [1]. 1 > 2 ifFalse: [1] ifTrue: [2]. 1 < 2 ifTrue: []} printNl.  "=> #(nil 1 nil)"
{1 < 2 and: [3]. 1 > 2 and: [3]. 1 < 2 or: [3]. 1 > 2 or: [3]} printNl.  "=> #(3 false true 3)"
{3 ifNil: [1]. nil ifNil: [1]. nil ifNotNil: [1]. 3 ifNotNil: [:x | x + 1] ifNil: [0]} printNl.
"=> #(3 1 nil 4)"

n := 0.
([n = 3] whileFalse: [n := n + 1]) printNl.  "=> nil"
[n := n + 1. n < 10] whileTrue.
3 timesRepeat: [n := n + 1].
-1 timesRepeat: [n := 0].
n printNl.  "=> 13"

collect := [:from :to | | seen |
    seen := OrderedCollection new.
    from to: to do: [:each | seen add: each].
    seen asArray].
(collect value: 3 value: 2) printNl.  "=> #()"
(collect value: 0.5 value: 2) printNl.  "=> #(0.5 1.5)"
(collect value: 1 value: 5 / 2) printNl.  "=> #(1 2)"
(collect value: SmallInteger maxVal - 1 value: SmallInteger maxVal) size printNl.  "=> 2"
(collect value: SmallInteger maxVal value: SmallInteger maxVal + 2) size printNl.  "=> 3"
(n to: 5 by: -4 do: [:each | each printNl]) printNl.
"=> 13"
"=> 9"
"=> 5"
"=> 13"

"A comparison in a condition is still a message."
Object subclass: Least [ < other [ ^true ] isNil [ ^true ] ]
(Least new < 0 and: [Least new isNil]) ifTrue: ['sent' displayNl].  "=> sent"
([n ifTrue: [1]] on: NonBooleanReceiver do: [:e | #refused]) printNl.  "=> #refused"

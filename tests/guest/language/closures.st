counter := [| count | count := 0. [count := count + 1]].
first := counter value.
second := counter value.
{first value. first value. second value} printNl.  "=> #(1 2 1)"

"A closure sees an assignment that comes after it was made."
[| a reader | a := 1. reader := [a]. a := 2. reader value] value printNl.  "=> 2"
[| factorial |
    factorial := [:n | n = 0 ifTrue: [1] ifFalse: [n * (factorial value: n - 1)]].
    factorial value: 5] value printNl.  "=> 120"
((([:a | [:b | [:c | {a. b. c}]]] value: 1) value: 2) value: 3) printNl.  "=> #(1 2 3)"

"A variable declared in a loop is fresh on each pass, and one declared outside it is shared."
blocks := Array new: 3.
1 to: 3 do: [:i | | square | blocks at: i put: [i + square]. square := i * i].
(blocks collect: [:each | each value]) printNl.  "=> #(2 6 12)"
[| last | 1 to: 3 do: [:i | last := i. blocks at: i put: [last]]] value.
(blocks collect: [:each | each value]) printNl.  "=> #(3 3 3)"
1 to: 2 do: [:i | | fresh | fresh printNl. fresh := i].
"=> nil"
"=> nil"

([:a | [| a | a := 2] value. a] value: 1) printNl.  "=> 1"
[] value printNl.  "=> nil"
([:x] value: 1) printNl.  "=> nil"
([:a||t| t] value: 1) printNl.  "=> nil"

Object subclass: Finder [
    pairSumming: total [
        #(1 2 3) do: [:a | #(10 20) do: [:b | a + b = total ifTrue: [^{a. b}]]].
        ^#none
    ]
]
(Finder new pairSumming: 22) printNl.  "=> #(2 20)"
(Finder new pairSumming: 0) printNl.  "=> #none"

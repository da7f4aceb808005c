"Calling blocks, with the right arguments and the wrong ones."

[] value printNl.  "=> nil"
([:a :b :c | {a. b. c}] value: 1 value: 2 value: 3) printNl.  "=> #(1 2 3)"
([:a :b :c :d | {d. c. b. a}] value: 1 value: 2 value: 3 value: 4) printNl.  "=> #(4 3 2 1)"
([:a :b :c :d :e :f | a + f] valueWithArguments: #(1 2 3 4 5 6)) printNl.  "=> 7"
([:a :b | a - b] valueWithArguments: (5 to: 6)) printNl.  "=> -1"
([:a | a] perform: #value: with: 9) printNl.  "=> 9"

({[0]. [:a | a]. [:a :b | b]. [:a :b :c | c]. [:a :b :c :d | d]}
    collect: [:each | each cull: 1 cull: 2 cull: 3 cull: 4]) printNl.  "=> #(0 1 2 3 4)"
([:a | a] valueWithPossibleArgs: #(1 2)) printNl.  "=> 1"

complaint := [:block |
    (block on: ArgumentsCountMismatch do: [:error | error messageText]) displayNl].
complaint value: [[:a | a] value].  "=> This block takes 1 argument, but was given 0"
complaint value: [[] value: 1].  "=> This block takes 0 arguments, but was given 1"
complaint value: [[:a :b | a] cull: 1].  "=> This block takes 2 arguments, but was given 1"
complaint value: [[:a | a] valueWithArguments: #(1 2)].
"=> This block takes 1 argument, but was given 2"

"The loops also work on blocks that the compiler cannot see."
n := 0.
isSmall := [n < 3].
step := [n := n + 1].
(isSmall whileTrue: step) printNl.  "=> nil"
n printNl.  "=> 3"
(step doWhileTrue: isSmall) printNl.  "=> 4"
[:exit | forever := [step value = 9 ifTrue: exit]. forever repeat] valueWithExit.
n printNl.  "=> 9"

calls := 0.
square := [:x | calls := calls + 1. x * x] memoized.
{square value: 3. square value: 3. square value: 4. calls} printNl.  "=> #(9 9 16 2)"

[:leave | 5] valueWithExit printNl.  "=> 5"
[:leave | leave value. 5] valueWithExit printNl.  "=> nil"

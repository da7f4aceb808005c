"An operand keeps the value that it had when its turn came."
[| a | a := 1. a + (a := 10)] value printNl.  "=> 11"
[| a | (a := 1) + (a := 10)] value printNl.  "=> 11"
[| a | a := 1. Array with: a with: (a := 2)] value printNl.  "=> #(1 2)"
[| a | a := 1. a := {a. a := 2. a}. a] value printNl.  "=> #(1 2 2)"
[| a | a := 1. a max: (a := 7); negated] value printNl.  "=> -1"
[| a | a := 1. a ifNotNil: [:seen | a := 2. seen]] value printNl.  "=> 1"
[| a | a := 1. a + [a := 10] value] value printNl.  "=> 11"

"The limit of a loop is evaluated once."
[| n passes | n := 3. passes := 0. 1 to: n do: [:i | n := 0. passes := passes + 1]. passes]
    value printNl.  "=> 3"

"An assignment does not happen if its right side fails."
[| a | a := 1. [a := 2 + (1 / 0)] on: ZeroDivide do: [:e | ]. a] value printNl.  "=> 1"

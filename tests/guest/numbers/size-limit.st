"An integer has at most 2^28 bits."
"no stress: the largest integer takes 32 MB"

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

largest := 1 << ((1 << 28) - 1).
largest highBit printNl.  "=> 268435456"
refused := [:block | [block value. false] on: IntegerTooLarge do: [true]].
(refused value: [largest + largest]) printNl.  "=> true"
(refused value: [largest negated - largest]) printNl.  "=> true"
(refused value: [largest * largest]) printNl.  "=> true"
(refused value: [1 << (1 << 28)]) printNl.  "=> true"
(refused value: [1 << 1e30]) printNl.  "=> true"
(refused value: [10 raisedTo: 1e10]) printNl.  "=> true"
(refused value: [10 raisedTo: 1e30]) printNl.  "=> true"
(refused value: [1e10 factorial]) printNl.  "=> true"
(refused value: [1e30 factorial]) printNl.  "=> true"
failure value: [3 raisedTo: 1e9].
"=> IntegerTooLarge: The result would be an integer of more than 2^28 bits"

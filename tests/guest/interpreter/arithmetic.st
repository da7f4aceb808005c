"Each operator's fast path agrees with its method, which perform: reaches, at the edges of
 SmallInteger, of the integers that a Float holds exactly, and of the floats that need no box."
"no stress: it makes hundreds of thousands of numbers"

random := Random seed: 2026.
integers := ({0. 1 << 30. 1 << 53. 1 << 59. 1 << 60. 1 << 63}
    flatCollect: [:edge | {edge - 1. edge. edge + 1. 1 - edge. edge negated. -1 - edge}])
    , ((1 to: 12) collect: [:each | (random nextInteger: 1 << (5 * each)) * (-1 ** each)]).
floats := ({0.0. 1.0. 2.0 ** 53. 2.0 ** 127. 2.0 ** -128. 2.0 ** 255. 2.0 ** 256. 2.0 ** 257.
    2.0 ** -254. 2.0 ** -255. 2.0 ** -256. Float fmax. Float fmin. Float infinity}
        flatCollect: [:edge | {edge. edge negated. edge predecessor}])
    , {Float nan} , ((1 to: 8) collect: [:each | random next * (10.0 ** (each * 25 - 110))]).
numbers := integers , floats , {1 / 3}.
shifts := #(-65 -64 -63 -61 -60 -1 0 1 2 30 59 60 61 63 64 65).

outcome := [:block |
    [block value in: [:it | {it class. it printString}]] on: Error do: [:e | e class]].
check := [:operators :lefts :rights |
    | wrong |
    wrong := OrderedCollection new.
    operators do: [:operator |
        lefts do: [:a | rights do: [:b |
            (outcome value: [operator value value: a value: b])
                = (outcome value: [a perform: operator key with: b])
                    ifFalse: [wrong add: {a. operator key. b}]]]].
    (wrong first: (wrong size min: 5)) asArray printNl].

check value: {
    #+ -> [:a :b | a + b]. #- -> [:a :b | a - b]. #* -> [:a :b | a * b]. #/ -> [:a :b | a / b].
    #// -> [:a :b | a // b]. #\\ -> [:a :b | a \\ b]. #% -> [:a :b | a % b]}
    value: numbers value: numbers.  "=> #()"

comparisons := {
    #< -> [:a :b | a < b]. #< -> [:a :b | a < b ifTrue: [true] ifFalse: [false]].
    #> -> [:a :b | a > b]. #> -> [:a :b | a > b ifFalse: [false] ifTrue: [true]].
    #<= -> [:a :b | a <= b]. #<= -> [:a :b | a <= b or: [false]].
    #>= -> [:a :b | a >= b]. #>= -> [:a :b | a >= b and: [true]].
    #= -> [:a :b | a = b]. #= -> [:a :b | a = b ifTrue: [true] ifFalse: [false]].
    #~= -> [:a :b | a ~= b]. #~= -> [:a :b | a ~= b ifTrue: [true] ifFalse: [false]]}.
check value: comparisons value: numbers value: numbers.  "=> #()"
others := #($a $b $€ #a #b 'a' 97 nil).
check value: comparisons value: others value: others.  "=> #()"

logic := {#& -> [:a :b | a & b]. #| -> [:a :b | a | b]}.
check value: logic , {
    #bitAnd: -> [:a :b | a bitAnd: b]. #bitOr: -> [:a :b | a bitOr: b].
    #bitXor: -> [:a :b | a bitXor: b]}
    value: integers value: integers.  "=> #()"
check value: logic value: #(true false 1 nil) value: #(true false 1 nil).  "=> #()"

check value: {
    #<< -> [:a :b | a << b]. #>> -> [:a :b | a >> b]. #bitShift: -> [:a :b | a bitShift: b]}
    value: integers value: shifts.  "=> #()"

"A literal on the right has instructions of its own."
check value: {
    #+ -> [:a :b | a + -1]. #- -> [:a :b | a - -1]. #* -> [:a :b | a * -1]. #/ -> [:a :b | a / -1].
    #// -> [:a :b | a // -1]. #\\ -> [:a :b | a \\ -1]. #bitShift: -> [:a :b | a bitShift: -1].
    #< -> [:a :b | a < -1 and: [true]]. #= -> [:a :b | a = -1 and: [true]]}
    value: numbers value: #(-1).  "=> #()"
check value: {
    #// -> [:a :b | a // 8]. #\\ -> [:a :b | a \\ 8]. #/ -> [:a :b | a / 8].
    #<< -> [:a :b | a << 8].
    #>> -> [:a :b | a >> 8]. #bitAnd: -> [:a :b | a bitAnd: 8]. #* -> [:a :b | a * 8]}
    value: numbers value: #(8).  "=> #()"
check value: {
    #+ -> [:a :b | a + 0.0]. #* -> [:a :b | a * 0.0]. #/ -> [:a :b | a / 0.0].
    #>= -> [:a :b | a >= 0.0 and: [true]]. #~= -> [:a :b | a ~= 0.0 and: [true]]}
    value: numbers value: #(0.0).  "=> #()"

"A loop counter may cross the edge too."
seen := OrderedCollection new.
SmallInteger maxVal - 1 to: SmallInteger maxVal + 1 do: [:each | seen add: each class].
SmallInteger minVal + 1 to: SmallInteger minVal by: -1 do: [:each | seen add: each isInteger].
seen asArray printNl.  "=> an Array(SmallInteger SmallInteger LargePositiveInteger true true)"

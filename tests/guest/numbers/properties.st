"Laws that hold for all numbers, tried on seeded random ones. Each prints its counterexamples."
"no stress: thousands of cases"

random := Random seed: 2024.
anInteger := [
    | bits |
    bits := #(3 30 59 60 61 63 64 65 128 300) atRandom: random.
    ((random nextInteger: 4) = 1
        ifTrue: [1 << bits + (random nextIntegerBetween: -1 and: 1)]
        ifFalse: [random nextInteger: 1 << bits]) * (#(1 -1) atRandom: random)].
aFloat := [
    | float |
    [(float := Float fromIEEE64BitWord: (random nextInteger: 1 << 64) - 1) isFinite] whileFalse.
    float].
check := [:source :law |
    (((1 to: 1000) collect: [:each | {source value. source value}])
        reject: [:pair | law valueWithArguments: pair]) printNl].

check value: anInteger value: [:a :b | a // b * b + (a \\ b) = a].  "=> #()"
check value: anInteger value: [:a :b | (a \\ b) sign * b sign >= 0].  "=> #()"
check value: anInteger value: [:a :b | (a quo: b) * b + (a rem: b) = a].  "=> #()"
check value: anInteger value: [:a :b | (a rem: b) abs < b abs].  "=> #()"
check value: anInteger value: [:a :b | (a + b - b) class == a class].  "=> #()"
check value: anInteger value: [:a :b | (a * b / b) hash = a hash].  "=> #()"
check value: anInteger value: [:a :b | a / b * b = a].  "=> #()"
check value: anInteger value: [:a :b | (a gcd: b) * (a lcm: b) = (a * b) abs].  "=> #()"
check value: anInteger value: [:a :b | (a bitAnd: b) + (a bitOr: b) = (a + b)].  "=> #()"
check value: anInteger value: [:a :b | ((a bitXor: b) bitXor: b) = a].  "=> #()"
check value: anInteger value: [:a :b | a >> (b \\ 70) = (a // (2 ** (b \\ 70)))].  "=> #()"
check value: anInteger value: [:a :b | (a storeStringBase: b \\ 35 + 2) asNumber = a].  "=> #()"
check value: anInteger value: [:a :b | a squared sqrt = a abs].  "=> #()"
check value: anInteger value: [:a :b | a asFloat = (a printString , '.0') asNumber].  "=> #()"

"The processor rounds correctly, so exact arithmetic and one conversion must agree with it."
check value: aFloat value: [:x :y | (x asFraction / y asFraction) asFloat = (x / y)].  "=> #()"
check value: aFloat value: [:x :y | (x asFraction * y asFraction) asFloat = (x * y)].  "=> #()"
check value: aFloat value: [:x :y | x asFraction < y = (x < y)].  "=> #()"
check value: aFloat value: [:x :y | x asFraction hash = x hash and: [x hash >= 0]].  "=> #()"
check value: aFloat value: [:x :y | x printString asNumber = x].  "=> #()"
check value: aFloat value: [:x :y | (NumberParser parse: x printString) = x].  "=> #()"
check value: aFloat value: [:x :y | x abs successor - x abs = x ulp].  "=> #()"

"Hashes spread, even in their low bits: 4096 random balls fill about 2589 of 4096 bins."
spreads := [:keys | (keys collect: [:each | each hash \\ 4096]) asSet size > 2450].
(spreads value: ((1 to: 4096) collect: [:each | each + 0.5])) printNl.  "=> true"
(spreads value: ((0 to: 4095) collect: [:each | each // 64 @ (each \\ 64)])) printNl.  "=> true"
((0 to: 89999) collect: [:each | (each // 300 @ (each \\ 300)) hash]) asSet size printNl.
"=> 90000"

"The interpreter's shortcuts give way wherever they do not apply."

Object subclass: Sums [
    | a b |
    a: x b: y [ a := x. b := y ]
    fused [ ^a * b + a ]
    carried: x with: y [ ^x * y - x / y + 1.5 ]
    carriedRight: x with: y [ ^y - (x * x) ]
    tested: x with: y [ ^x * x > y ifTrue: [#above] ifFalse: [#below] ]
    kept: x [ | square | square := x * x. ^{square + x. square} ]
    joined: flag with: x [ ^(flag ifTrue: [x] ifFalse: [x * x]) + x ]
    divided: x by: y [ ^x * x / y ]
]
sums := Sums new.

"Any instruction of a fused run may turn out to be a send."
({{2. 3}. {2.5. 2}. {1 << 59. 4}. {1/2. 3}. {1@2. 2}} collect: [:pair |
    (sums a: pair first b: pair last) fused]) printNl.
"=> {8. 7.5. 2882303761517117440. 2. (3@6)}"

"A Float on its way from one instruction to the next meets every kind of operand."
({2.0. 2. 1/2. 1.0e200} collect: [:y | sums carried: 3.0 with: y]) printNl.
"=> #(3.0 3.0 -1.5 4.5)"
({10.0. 10. 1@2} collect: [:y | sums carriedRight: 3.0 with: y]) printNl.
"=> {1.0. 1.0. (-8.0@ -7.0)}"
(sums carriedRight: 1.0e50 with: 0.0) class printNl.  "=> BoxedFloat64"
({8.0. 10.0. 8. Float nan} collect: [:y | sums tested: 3.0 with: y]) printNl.
"=> #(#above #below #above #below)"
(sums kept: 3.0) printNl.  "=> #(12.0 9.0)"
{sums joined: true with: 3.0. sums joined: false with: 3.0} printNl.  "=> #(6.0 12.0)"
([sums divided: 3.0 by: 0.0] on: ZeroDivide do: [:error | error dividend]) printNl.  "=> 9.0"

"A loop may end at the largest SmallInteger."
count := 0.
SmallInteger maxVal - 2 to: SmallInteger maxVal do: [:each | count := count + 1].
count printNl.  "=> 3"

"A primitive that runs with no frame has one by the time it fails."
frames := (1 to: 3) collect: [:each |
    [Array new: -1] on: Error do: [:error | error stackReport includesSubstring: 'Array class>>new:']].
frames printNl.  "=> #(true true true)"

"Tables go by identity only while a class has the = and hash of Object."
Object subclass: Key [ | n | n [ ^n ] n: anInteger [ n := anInteger ] ]
one := Key new n: 1.
table := Dictionary new at: one put: #found; yourself.
{table at: one. table includesKey: (Key new n: 1). one = (Key new n: 1)} printNl.
"=> #(#found false false)"
Key compile: '= other ^n = other n'; compile: 'hash ^n'.
table rehash.
{table at: (Key new n: 1). table includesKey: (Key new n: 1). one = (Key new n: 1)} printNl.
"=> #(#found true true)"

"One table may hold keys that the VM knows and keys that it does not, and grow."
keys := (1 to: 100) flatCollect: [:each | {each. each printString. Object new. each @ each}].
set := Set new addAll: keys; yourself.
{set size. keys allSatisfy: [:each | set includes: each]. set includes: Object new} printNl.
"=> #(400 true false)"

"A subclass's own search, and an association's own value, are used."
Dictionary subclass: Folding [ scanFor: key [ ^super scanFor: key asLowercase ] ]
(Folding new at: 'a' put: 1; at: 'A') printNl.  "=> 1"
Association subclass: Doubling [ value [ ^value * 2 ] ]
(Dictionary new add: (Doubling key: #a value: 4); at: #a) printNl.  "=> 8"

({''. ' '. 'a'. ' a  bc '. 'é ж'. #'x y'} collect: [:each | each substrings]) printNl.
"=> #(#() #() #('a') #('a' 'bc') #('é' 'ж') #('x' 'y'))"
{'a,b;;c,' substrings: ',;'. 'aжb' substrings: 'ж'. 'ab' substrings: ''} printNl.
"=> #(#('a' 'b' 'c') #('a' 'b') #('ab'))"

"Integers on both sides of the boundary between small and large."

(SmallInteger maxVal + 1) printNl.  "=> 1152921504606846976"
(SmallInteger maxVal + 1 - 1) class printNl.  "=> SmallInteger"
(SmallInteger minVal - 1) class printNl.  "=> LargeNegativeInteger"
SmallInteger minVal class printNl.  "=> SmallInteger"
SmallInteger minVal negated printNl.  "=> 1152921504606846976"
SmallInteger minVal abs negated class printNl.  "=> SmallInteger"
{SmallInteger minVal // -1. SmallInteger minVal / -1} printNl.
"=> #(1152921504606846976 1152921504606846976)"
(SmallInteger minVal quo: -1) printNl.  "=> 1152921504606846976"
(SmallInteger minVal gcd: 0) printNl.  "=> 1152921504606846976"
(4294967296 * 4294967296) printNl.  "=> 18446744073709551616"
(-4294967296 * 2147483649) printNl.  "=> -9223372041149743104"
SmallInteger maxVal squared printNl.  "=> 1329227995784915870597964051066650625"
25 factorial printNl.  "=> 15511210043330985984000000"
(25 factorial / 23 factorial) printNl.  "=> 600"
((2 raisedTo: 64) negated // 7) printNl.  "=> -2635249153387078803"
((2 raisedTo: 64) negated \\ 7) printNl.  "=> 5"
((2 raisedTo: 64) negated rem: 7) printNl.  "=> -2"
((2 raisedTo: 64) \\ -7) printNl.  "=> -5"
{7 // 2. -7 // 2. 7 \\ -2. -7 quo: 2. -7 rem: 2. 7 % 4} printNl.  "=> #(3 -4 -1 -3 -1 3)"
{7 // 2.5. 7 \\ 2.5. 7 // (2/3). 7 \\ (2/3)} asOrderedCollection printNl.
"=> an OrderedCollection(2 2.0 10 (1/3))"

"Bits"
(1 << 64) printNl.  "=> 18446744073709551616"
((1 << 64) negated - 1 >> 64) printNl.  "=> -2"
((1 << 64) negated - 1 bitAnd: 255) printNl.  "=> 255"
((1 << 70) - 1 bitXor: (1 << 70) - 2) printNl.  "=> 1"
(-1 bitAnd: 1 << 64) printNl.  "=> 18446744073709551616"
{5 bitShift: -1e30. -5 bitShift: -1e30. 0 bitShift: 1e30} printNl.  "=> #(0 -1 0)"
{0 highBit. 255 highBit. (1 << 99) lowBit. (1 << 99 - 1) bitCount} printNl.  "=> #(0 8 100 99)"
{5 bitAt: 2 put: 1. 5 bitAt: 1 put: 0. 5 bitInvert. 15 bitClear: 5} printNl.  "=> #(7 4 -6 10)"
{-12 anyBitOfMagnitudeFrom: 1 to: 2. -12 anyBitOfMagnitudeFrom: 2 to: 3} printNl.
"=> #(false true)"
(1 << 64 + 2) asByteArray printNl.  "=> #[1 0 0 0 0 0 0 0 2]"

"Number theory"
{12 gcd: 18. 4 lcm: 6. 0 lcm: 5. 0 gcd: 0} printNl.  "=> #(6 12 0 0)"
((-3 to: 12) select: [:each | each isPrime]) printNl.  "=> #(2 3 5 7 11)"
{(1 << 89 - 1) isPrime. 3215031751 isPrime} printNl.  "=> #(true false)"
(Integer primesUpTo: 1000) size printNl.  "=> 168"
{3 raisedTo: 200 modulo: 101. 3 raisedTo: -1 modulo: 7} printNl.  "=> #(1 5)"
(52 take: 5) printNl.  "=> 2598960"
{-1 raisedTo: 1e17 + 1. 0 raisedTo: 0. 1 raisedTo: 1e30} printNl.  "=> #(-1 1 1)"

"Roots and logarithms stay exact, or finite, where a float would not."
{16 sqrt. 2 sqrt. 15 sqrtFloor. -27 nthRoot: 3. 26 nthRootRounded: 3} printNl.
"=> #(4 1.4142135623730951 3 -3 3)"
((10 raisedTo: 400) sqrt = 1e200) printNl.  "=> true"
(10 raisedTo: 401) sqrt printNl.  "=> 3.1622776601683794e200"
((10 raisedTo: 400) log closeTo: 400) printNl.  "=> true"
{1e30 floorLog: 10. 1e30 - 1 floorLog: 10. 1/8 floorLog: 2} printNl.  "=> #(30 29 -3)"

"A program can write to the bytes of a large integer. What is left is still a number."
damaged := 2 raisedTo: 64.
damaged basicAt: 9 put: 0.
{damaged + 1. damaged * damaged. damaged printString. damaged asFloat} printNl.  "=> #(1 0 '0' 0.0)"

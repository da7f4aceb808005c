"Calculations that are long enough to go to a worker thread, checked by identities."
"no stress: its integers take megabytes"

a := (3 raisedTo: 200000) + 6.
b := (7 raisedTo: 50000) negated.
product := a * b.
(#(1000003 998244353) allSatisfy: [:prime |
    product \\ prime = ((3 raisedTo: 200000 modulo: prime) + 6 * (b \\ prime) \\ prime)]) printNl.
"=> true"
{product / a = b. product + 1 // a = b. product + 1 \\ a. (product + 1 quo: a) - b.
    (product - 1 rem: a). (product gcd: b * 11) = b abs} printNl.  "=> #(true true 1 1 -1 true)"
{(a * a + 1) sqrtFloor = a. (a reciprocalModulo: b abs) * a \\ b abs.
    50000 factorial / 49999 factorial} printNl.  "=> #(true 1 50000)"
([b reciprocalModulo: b abs * 7] on: DomainError do: [#none]) printNl.  "=> #none"
prime := (1 << 2203) - 1.
{prime isPrime. (prime * ((1 << 1279) - 1)) isPrime. (prime * 3) isPrime.
    3 raisedTo: prime - 1 modulo: prime. (3 raisedTo: 2 - prime modulo: prime)} printNl.
"=> #(true false false 1 3)"

"Even one pass over these is long."
huge := 1 << 8000000.
ones := huge - 1.
{ones bitCount. huge lowBit. (ones bitXor: huge) bitCount. (ones bitAnd: huge).
    (ones bitOr: huge) highBit. huge negated - 1 >> 8000000. ones + 1 - huge. ones \\ 255} printNl.
"=> #(8000000 8000001 8000001 0 8000001 -2 0 0)"
{huge < (huge + 1). huge = (ones + 1). huge >= (huge + 1). huge negated > (-1 - huge).
    huge hash = (ones + 1) hash. huge hash = (huge + 1) hash} printNl.
"=> #(true true false true true false)"
{ones asFloat. ones negated asFloatDividedBy: huge * 4. huge asFloatDividedBy: ones * 3.
    1 asFloatDividedBy: huge. huge asFloatDividedBy: 3} printNl.
"=> {Float infinity. -0.25. 0.3333333333333333. 0.0. Float infinity}"
"Half way between two floats, and just beyond."
tie := (1 << 53) + 1 * huge.
{(tie asFloatDividedBy: huge) truncated - (1 << 53).
    (tie + 1 asFloatDividedBy: huge) truncated - (1 << 53).
    ((tie + 1 asFloatDividedBy: huge >> 100) truncated >> 100) - (1 << 53)} printNl.  "=> #(0 2 2)"

"Numerals"
((10 raisedTo: 40000) printString = ('1' padRightTo: 40001 with: $0)) printNl.  "=> true"
(((10 raisedTo: 65536) - 1) printString = ('9' repeat: 65536)) printNl.  "=> true"
(#(2 10 36) allSatisfy: [:base | (Integer readFrom: (b printStringBase: base) base: base) = b])
    printNl.  "=> true"
((Json parse: '[' , a printString , ']') first = a) printNl.  "=> true"
([Integer fromDigits: a printString , 'x' base: 10] on: Error do: #messageText) displayNl.
"=> $x is not a digit in that base"

"Only the process that asks waits, and it can be ended meanwhile."
endless := [3 raisedTo: huge modulo: a] forkAt: Processor activePriority + 1.
endless isTerminated printNl.  "=> false"
endless terminate.
endless isTerminated printNl.  "=> true"

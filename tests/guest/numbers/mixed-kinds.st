"A kind of number that the library has never heard of takes part through double dispatch."

Object subclass: Tracer [
    adaptToNumber: aNumber andSend: selector [ ^aNumber class printString , ' ' , selector ]
]
(3 + Tracer new) printNl.  "=> 'SmallInteger +'"
(1e30 * Tracer new) printNl.  "=> 'LargePositiveInteger *'"
((1/2) < Tracer new) printNl.  "=> 'Fraction <'"
(0.5 / Tracer new) printNl.  "=> 'SmallFloat64 /'"
(3 = Tracer new) printNl.  "=> false"

Number subclass: Dozens [
    | count |
    count: anInteger [ count := anInteger ]
    asFloat [ ^count * 12.0 ]
    adaptToInteger: anInteger andSend: selector [ ^anInteger perform: selector with: count * 12 ]
]
two := Dozens new count: 2.
{1 + two. 0.5 * two. 24 = two. 30 < two. 100 // two} printNl.  "=> #(25 12.0 true false 4)"

(10 - #(1 2)) printNl.  "=> #(9 8)"
(2 * (3 @ 4)) printNl.  "=> (6@8)"

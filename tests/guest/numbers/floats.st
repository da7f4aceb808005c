"Floats print in their shortest exact form, and convert with one correct rounding."

{0.1. 100.0. 999999.0. 1000000.0. 1234567.5} printNl.  "=> #(0.1 100.0 999999.0 1.0e6 1.2345675e6)"
{0.0001. 0.00001. -1.5e-10. 1.0e100} printNl.  "=> #(0.0001 1.0e-5 -1.5e-10 1.0e100)"
{Float fmin. Float fmax. 0.0 negated} printNl.  "=> #(5.0e-324 1.7976931348623157e308 -0.0)"
Float infinity printNl.  "=> Float infinity"
Float negativeInfinity printNl.  "=> Float infinity negated"
Float nan printNl.  "=> Float nan"
{255.5 printString: 16. -0.75 storeStringBase: 2} printNl.  "=> #('FF.8' '-2r0.11')"
{2.5 rounded. -2.5 rounded. 0.49999999999999994 rounded} printNl.  "=> #(3 -3 0)"
{-2.7 truncated. -2.7 floor. -2.7 ceiling. -2.75 fractionPart} printNl.  "=> #(-2 -3 -2 -0.75)"
1.0e20 truncated printNl.  "=> 100000000000000000000"
{1.005 round: 2. 2.675 round: 2. 1234.5 round: -2. 0.125 round: 2} printNl.
"=> #(1.0 2.67 1200.0 0.13)"
{0.999 printShowingDecimalPlaces: 2. -1.5 printShowingDecimalPlaces: 3} printNl.
"=> #('1.00' '-1.500')"

"Ties go to the even neighbour, and anything past a tie goes up."
((1 << 64 + 2048) asFloat truncated - (1 << 64)) printNl.  "=> 0"
((1 << 64 + 2049) asFloat truncated - (1 << 64)) printNl.  "=> 4096"
((1 << 64 + 6144) asFloat truncated - (1 << 64)) printNl.  "=> 8192"
{(1 / (1 << 1075)) asFloat. (3 / (1 << 1076)) asFloat} printNl.  "=> #(0.0 5.0e-324)"
(1 << 1024 - (1 << 970)) asFloat printNl.  "=> Float infinity"
((1 << 1024 - (1 << 970) - 1) asFloat = Float fmax) printNl.  "=> true"
(1e400 + 1 / 3e400) asFloat printNl.  "=> 0.3333333333333333"

"Comparison never rounds."
{1 << 53 + 1 = (1 << 53) asFloat. 1 << 53 + 1 > (1 << 53) asFloat} printNl.  "=> #(false true)"
{1/10 = 0.1. 1/10 < 0.1. 0.1 > (1/10). 0.5 = (1/2)} printNl.  "=> #(false true true true)"
{1e400 < Float infinity. 1/3 > Float negativeInfinity} printNl.  "=> #(true true)"
nan := Float nan.
({nan = nan. nan < 1. 1 >= nan. 1e30 <= nan. 1/2 > nan. nan >= (1/2)} includes: true) printNl.
"=> false"
({#max. #min} collect: [:each | ({3. nan. 1} perform: each) isNaN]) printNl.  "=> #(true true)"

"Representation"
{Float epsilon. 1.0 successor. 1.0 predecessor} printNl.
"=> #(2.220446049250313e-16 1.0000000000000002 0.9999999999999999)"
{0.0 negated signBit. 0.0 negated sign. 0.0 negated abs} printNl.  "=> #(1 0 0.0)"
0.1 asExactFraction printNl.  "=> (3602879701896397/36028797018963968)"
{0.1 asIEEE32BitWord hex. Float fromIEEE32Bit: 16r40490000} printNl.  "=> #('16r3DCCCCCD' 3.140625)"
{1.0 significandAsInteger highBit. Float fmin significandAsInteger} printNl.  "=> #(53 1)"

"Functions"
{2 raisedTo: 0.5. 2.0 raisedTo: 10. 1000.0 nthRoot: 3} printNl.
"=> #(1.4142135623730951 1024.0 10.0)"
{0 exp. 1 ln. 100 log. 8 log: 2. 1.0e-7 floorLog: 10} printNl.  "=> #(1.0 0.0 2.0 3.0 -7)"
{90 degreeSin. 270 degreeSin. 180 degreeCos. 90 degreeCos} printNl.  "=> #(1.0 -1.0 -1.0 0.0)"
{180 degreesToRadians = Float pi. Float halfPi radiansToDegrees} printNl.  "=> #(true 90.0)"
{1 closeTo: 1.000000001. 1 closeTo: 1.001. 1 closeTo: 1.001 precision: 0.01} printNl.
"=> #(true false true)"

"An integer or a fraction that no float can hold still gives a result that one can."

huge := 10 raisedTo: 400.
near := [:actual :expected | (actual / expected - 1) abs < 1.0e-15].
failure := [:block | block on: ArithmeticError do: [:error | error class]].

huge log floor printNl.  "=> 400"
((300 to: 900 by: 23) reject: [:n | (10 ** n) log = n and: [(10 ** n negated) log = n negated]])
    printNl.  "=> #()"
{(1 << 5000) log2. (3 ** 1000) log: 3. 125 log: 5. huge - 1 floorLog: 10} printNl.
"=> #(5000.0 1000.0 3.0 399)"
(near value: huge ln value: 921.0340371976183) printNl.  "=> true"

{near value: (huge raisedTo: 0.5) value: 1.0e200.
 near value: (huge raisedTo: -0.25) value: 1.0e-100.
 near value: (1 / huge raisedTo: 0.5) value: 1.0e-200.
 near value: (huge + 1) sqrt value: 1.0e200.
 near value: (2 / huge) sqrt value: 2 sqrt * 1.0e-200.
 near value: (huge + 1 nthRoot: 100) value: 10000.
 near value: (-1 - huge raisedTo: 1 / 5) value: -1.0e80.
 near value: (huge + 1 raisedTo: 3 / 4) value: 1.0e300} printNl.
"=> #(true true true true true true true true)"
{huge raisedTo: 1.0e300. huge raisedTo: -7.0. huge negated raisedTo: 0.0} printNl.
"=> {Float infinity. 0.0. 1.0}"
({[huge negated ln]. [(-1 / huge) log]. [huge negated raisedTo: 0.5]. [(-1 - huge) sqrt]}
    collect: failure) asSet printNl.  "=> a Set(DomainError)"

"Mixed arithmetic rounds once, at the end."
{near value: huge / 1.0e300 value: 1.0e100. near value: 1.0e300 / huge value: 1.0e-100.
 near value: 1.0e-300 * huge value: 1.0e100. near value: 1 / huge * 1.0e300 value: 1.0e-100.
 near value: 1.0e-300 / (1 / huge) value: 1.0e100} printNl.  "=> #(true true true true true)"
{huge * 0.0. huge - Float infinity. huge + 1.0. 1 << 1024 - Float fmax = Float fmax ulp} printNl.
"=> {0.0. Float infinity negated. Float infinity. true}"
(failure value: [huge / 0.0]) printNl.  "=> ZeroDivide"
{(huge arcTan: huge * 2) = 0.5 arcTan. near value: huge arSinh value: (huge * 2) ln.
 near value: huge arCosh value: huge arSinh} printNl.  "=> #(true true true)"

"Nothing overflows or adds up its errors on the way."
{2.0 ** -1074. 0.1 ** -400. 10.0 ** 308. -2.0 ** 3. -1.0 ** (huge + 1)} printNl.
"=> {5.0e-324. Float infinity. 1.0e308. -8.0. -1.0}"
{near value: (3.0e200 @ 4.0e200) r value: 5.0e200. (3.0e-200 @ 0) r} printNl.  "=> #(true 3.0e-200)"

"A remainder lies between zero and the divisor."
{1.0e20 \\ 3. 1.0e20 // 3. -1.0e20 rem: 3. -1.0e20 quo: 3. huge \\ 3.0} printNl.
"=> #(1.0 33333333333333333333 -1.0 -33333333333333333333 1.0)"
{1.7 \\ 0.1. 1.7 rem: 0.1. 1.0 \\ 0.1. -5.5 \\ 2. 5.0 rem: Float infinity} printNl.
"=> #(0.0 0.0 0.0 0.5 5.0)"
(1.0e20 degreeCos = 280 degreeCos) printNl.  "=> true"

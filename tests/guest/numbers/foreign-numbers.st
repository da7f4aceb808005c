"A package's own kind of number, which has a sign but no integer or float value."
Object subclass: Infinitesimal [
    | signBit |
    isNumber [ ^true ]
    signBit [ ^signBit ]
    signBit: aBit [ signBit := aBit ]
]

(0 arcTan: (Infinitesimal new signBit: 0)) printNl.  "=> 0.0"
((0 arcTan: (Infinitesimal new signBit: 1)) = Float pi) printNl.  "=> true"
(0 arcTan: 0) printNl.  "=> 0.0"
((-0.0 arcTan: -1 / 2) = Float pi negated) printNl.  "=> true"

"The terms of a fraction are always integers, and others give the exact quotient."
(Fraction numerator: 3.5 denominator: -4.0) printNl.  "=> (-7/8)"
(Fraction numerator: 1 denominator: 0.5) printNl.  "=> 2"
([Fraction numerator: 1 denominator: 0.0] on: ZeroDivide do: [:error | #zero]) printNl.  "=> #zero"
([Fraction numerator: Infinitesimal new denominator: 2]
    on: MessageNotUnderstood do: [:error | error message selector]) printNl.  "=> #asFraction"

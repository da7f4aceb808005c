"Each refusal names its cause."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

failure value: [1 / 0].  "=> ZeroDivide: Division by zero"
failure value: [1 // 0].  "=> ZeroDivide: Division by zero"
failure value: [1e30 \\ 0].  "=> ZeroDivide: Division by zero"
failure value: [1 rem: 0].  "=> ZeroDivide: Division by zero"
failure value: [1.0 / 0].  "=> ZeroDivide: Division by zero"
failure value: [1 / 0.0].  "=> ZeroDivide: Division by zero"
failure value: [1.5 \\ 0].  "=> ZeroDivide: Division by zero"
failure value: [(1/2) / 0].  "=> ZeroDivide: Division by zero"
failure value: [0 raisedTo: -1].  "=> ZeroDivide: Division by zero"
([(7 // 0) + 1] on: ZeroDivide do: [:error | error resume: error dividend]) printNl.  "=> 8"

failure value: [-4 sqrt].  "=> DomainError: sqrt is not defined for -4.0"
failure value: [-1 ln].  "=> DomainError: ln is not defined for -1.0"
failure value: [2 arcSin].  "=> DomainError: arcSin is not defined for 2.0"
failure value: [-8 raisedTo: 0.5].  "=> DomainError: A fractional power is not defined for -8.0"
failure value: [0 floorLog: 10].  "=> DomainError: floorLog: is not defined for 0"
failure value: [8 floorLog: 1].  "=> DomainError: The base of floorLog: must be above 1"
failure value: [-1 factorial].  "=> DomainError: factorial is not defined for -1"
failure value: [8 nthRoot: 0].  "=> DomainError: The degree of a root is a positive integer, not 0"
failure value: [2 reciprocalModulo: 4].  "=> DomainError: 2 has no inverse modulo 4"
failure value: [5 printString: 37].  "=> DomainError: A base is from 2 to 36, not 37"
failure value: [Float nan truncated].  "=> ArithmeticError: Float nan has no exact value"
failure value: [Float infinity asFraction].  "=> ArithmeticError: Float infinity has no exact value"
failure value: [3 bitAnd: 1.5].  "=> Error: The argument of bitAnd: must be an integer, not 1.5"
failure value: [Integer new].  "=> Error: Integers come from literals and arithmetic, not from new"
step := 0.
failure value: [1 to: 3 by: step do: [:each | each]].
"=> Error: The step of to:by:do: must not be zero"
([3 + nil] on: MessageNotUnderstood do: [:error | error message selector]) printNl.
"=> #adaptToNumber:andSend:"

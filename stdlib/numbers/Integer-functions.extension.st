Integer extend [
    "Primes"

    Integer class >> primesUpTo: limit [
        "As in Pharo, the limit itself is left out.

         (Integer primesUpTo: 11) >>> #(2 3 5 7)"
        ^Array streamContents: [:primes | self primesUpTo: limit do: [:each | primes nextPut: each]]
    ]

    Integer class >> primesUpTo: limit do: aBlock [
        "The sieve of Eratosthenes."
        | isComposite |
        isComposite := ByteArray new: (limit ceiling - 1 max: 0).
        2 to: isComposite size do: [:candidate |
            (isComposite at: candidate) = 0 ifTrue: [
                | multiple |
                aBlock value: candidate.
                multiple := candidate * candidate.
                [multiple < limit] whileTrue: [
                    isComposite at: multiple put: 1.
                    multiple := multiple + candidate]]]
    ]

    Integer class >> largePrimesUpTo: limit [ ^self primesUpTo: limit ]
    Integer class >> largePrimesUpTo: limit do: aBlock [ self primesUpTo: limit do: aBlock ]

    isPrime [
        "Certain below 2^64. Beyond that, no composite is known to pass."
        <primitive: 'integerIsPrime'>
        #(2 3 5 7 11 13 17 19 23 29 31 37) do: [:each | self \\ each = 0 ifTrue: [^false]].
        ^(self calculate: #isPrime with: 0 ifRefused: [self primitiveFailed]) = 1
    ]

    isProbablyPrime [ ^self isPrime ]

    nextPrime [
        "13 nextPrime >>> 17"
        | candidate |
        candidate := self max: 1.
        [(candidate := candidate + 1) isPrime] whileFalse.
        ^candidate
    ]

    "Divisors"

    gcd: anInteger [
        "(12 gcd: -18) >>> 6"
        <primitive: 'integerGcd'>
        ^self calculate: #gcd: withInteger: anInteger
    ]

    lcm: anInteger [
        (self = 0 or: [anInteger = 0]) ifTrue: [^0].
        ^(self // (self gcd: anInteger) * anInteger) abs
    ]

    "Counting"

    factorial [
        "20 factorial >>> 2432902008176640000"
        <primitive: 'integerFactorial'>
        self < 0 ifTrue: [^self errorUndefinedBelowZero: 'factorial'].
        ^self calculate: #factorial with: 0 ifRefused: [IntegerTooLarge signal]
    ]

    numberOfCombinationsTaken: count [
        "(6 numberOfCombinationsTaken: 2) >>> 15"
        | ways |
        (count between: 0 and: self) ifFalse: [^0].
        ways := 1.
        1 to: (count min: self - count) do: [:each | ways := ways * (self - each + 1) // each].
        ^ways
    ]

    take: count [ ^self numberOfCombinationsTaken: count ]

    "Powers"

    raisedToInteger: exponent [
        <primitive: 'integerPower'>
        (exponent < 0 or: [self abs <= 1]) ifTrue: [^super raisedToInteger: exponent].
        ^self calculate: #raisedToInteger: with: exponent ifRefused: [IntegerTooLarge signal]
    ]

    raisedToFloat: exponent [ ^self rationalRaisedToFloat: exponent ]

    raisedTo: exponent modulo: modulus [
        "(2 raisedTo: 100 modulo: 7) >>> 2"
        <primitive: 'integerPowerModulo'>
        self checkModulus: modulus.
        exponent isInteger ifFalse: [^self errorNeedsInteger: exponent for: #raisedTo:modulo:].
        ^self calculate: #raisedTo:modulo: with: exponent with: modulus ifRefused: [
            (self reciprocalModulo: modulus) raisedTo: exponent negated modulo: modulus]
    ]

    raisedToInteger: exponent modulo: modulus [ ^self raisedTo: exponent modulo: modulus ]

    reciprocalModulo: modulus [
        "(3 reciprocalModulo: 7) >>> 5"
        <primitive: 'integerInverseModulo'>
        self checkModulus: modulus.
        ^self calculate: #reciprocalModulo: with: modulus ifRefused: [
            DomainError signal: self printString , ' has no inverse modulo ' , modulus printString]
    ]

    "Roots"

    sqrt [
        "The root of a perfect square is an integer.

         49 sqrt printString >>> '7'"
        ^self nthRoot: 2
    ]

    sqrtFloor [ ^self nthRootTruncated: 2 ]

    nthRoot: degree [
        | root |
        root := self nthRootTruncated: degree.
        (root raisedToInteger: degree) = self ifTrue: [^root].
        ^super nthRoot: degree
    ]

    nthRootTruncated: degree [
        "(30 nthRootTruncated: 3) >>> 3"
        <primitive: 'integerRoot'>
        self checkRoot: degree.
        ^self calculate: #nthRootTruncated: with: degree ifRefused: [self sign]
    ]

    nthRootRounded: degree [
        | doubled |
        doubled := (self abs << degree nthRootTruncated: degree).
        self checkRoot: degree.
        ^doubled + 1 // 2 * self sign
    ]

    "Private"

    isWithinFloatRange [ ^self highBitOfMagnitude < 1024 ]

    checkModulus: modulus [
        (modulus isInteger and: [modulus > 0]) ifTrue: [^self].
        DomainError signal: 'A modulus is a positive integer, not ' , modulus printString from: 1
    ]
]

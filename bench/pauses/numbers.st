"Huge integers."

ofBits := [:bits | ((1 << (Pauses scaled: bits)) // 1000003) + 12345].

Pauses row: 'Multiplying integers of 10^8 bits'
    prepare: [ofBits value: 100000000]
    measure: [:number | number * (number + 1)].

Pauses row: 'Sums, bits and comparisons of 10^8 bits'
    prepare: [ofBits value: 100000000]
    measure: [:number |
        number + number; bitXor: -1; bitShift: 3; bitCount; hash; asFloat; \\ 7; < (number + 1)].

Pauses row: 'Quotient, root and gcd of 10^7 bits'
    prepare: [ofBits value: 10000000]
    measure: [:number | number // number sqrtFloor gcd: number].

Pauses row: 'A power, a factorial and a prime' measure: [
    3 raisedTo: (Pauses scaled: 20000000).
    (Pauses scaled: 1000000) factorial.
    ((1 << 9689) - 1) isPrime].

Pauses row: 'A JSON integer of 3 million digits'
    prepare: ['7' repeat: (Pauses scaled: 3000000)]
    measure: [:digits | (Json parse: digits) printString].

Integer extend [
    Integer class >> new: byteCount neg: isNegative [ ^IntegerDraft size: byteCount negative: isNegative ]

    printOn: aStream base: base showRadix: showsRadix [
        aStream nextPutAll: (showsRadix ifTrue: [self storeStringBase: base] ifFalse: [self printStringBase: base])
    ]

    hexString [ ^self printStringBase: 16 ]
    bitString [ ^(self bitAnd: 1 << (32 max: self abs highBit + 1) - 1) printStringBase: 2 length: 32 padded: true ]
    digitSum [ ^self crossSumBase: 10 ]
    crossSumBase: base [ ^(self abs printStringBase: base) inject: 0 into: [:sum :each | sum + each digitValue] ]
    slowFactorial [ ^self factorial ]
    primeFactorsOn: aStream [
        | rest factor |
        rest := self.
        factor := 2.
        [factor * factor <= rest] whileTrue: [
            rest \\ factor = 0 ifTrue: [aStream nextPut: factor. rest := rest // factor] ifFalse: [factor := factor + 1]].
        rest > 1 ifTrue: [aStream nextPut: rest]
    ]

    printSeparatedBy: separator every: count signed: showsPlus on: aStream [
        | digits |
        self negative ifTrue: [aStream nextPut: $-] ifFalse: [showsPlus ifTrue: [aStream nextPut: $+]].
        digits := self abs printString.
        digits withIndexDo: [:each :index |
            aStream nextPut: each.
            (index < digits size and: [digits size - index \\ count = 0]) ifTrue: [aStream << separator]]
    ]
]

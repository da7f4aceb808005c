ArrayedCollection subclass: ByteArray [
    "A fixed number of integers from 0 to 255, a byte each.

     #[1 171] hex >>> '01ab'"
    <shape: #byte>

    ByteArray class >> new: size [
        <primitive: 'basicNewSized'>
        ^self basicNew: size
    ]

    ByteArray class >> readHexFrom: aString [
        "(ByteArray readHexFrom: 'C0ff') >>> #[192 255]"
        aString size odd ifTrue: [
            ^self error: aString briefDescription , ' has an odd number of hexadecimal digits'].
        ^(self new: aString size // 2) readHexFrom: aString readStream
    ]

    readHexFrom: aStream [
        self fillByIndex: [:index |
            (self hexValueOf: aStream next) * 16 + (self hexValueOf: aStream next)]
    ]

    hexValueOf: aCharacter [
        | position |
        position := '0123456789abcdef' indexOf: (aCharacter ifNotNil: [aCharacter asLowercase]).
        position > 0 ifTrue: [^position - 1].
        ^self error: 'Expected a hexadecimal digit, not ' , aCharacter printString
    ]

    byteAt: index [ ^self at: index ]
    byteAt: index put: value [ ^self at: index put: value ]
    byteSize [ ^self size ]

    bitXor: other [
        ^(self first: (self size min: other size))
            withIndexCollect: [:each :index | each bitXor: (other at: index)]
    ]

    "Comparing"

    hasEqualElements: other [
        <primitive: 'arraySameBytes'>
        ((other isKindOf: ByteArray) and: [self size = other size])
            ifFalse: [^super hasEqualElements: other].
        Pieces from: 1 to: self size do: [:first :last |
            (self from: first to: last hasBytesOf: other) ifFalse: [^false]].
        ^true
    ]

    from: start to: stop hasBytesOf: other [
        <primitive: 'arraySameBytesInRange'>
        ^(start to: stop) allSatisfy: [:index | (self at: index) = (other at: index)]
    ]

    hash [
        <primitive: 'arrayHashBytes'>
        ^(Pieces hashOf: self using: [:piece | piece hash]) bitAnd: 16rFFFFFFFF
    ]

    keyedHashOfContents [
        <primitive: 'keyedHash'>
        ^Pieces hashOf: self using: [:piece | piece keyedHashOfContents]
    ]

    "Converting"

    isByteArray [ ^true ]
    asByteArray [ ^self ]

    asInteger [
        "The most significant byte comes first.

         #[1 0] asInteger >>> 256"
        | low |
        self size <= 32 ifTrue: [^self inject: 0 into: [:result :each | result * 256 + each]].
        "Adding each byte to a large integer would take quadratic time."
        low := self size // 2.
        ^((self allButLast: low) asInteger bitShift: low * 8) + (self last: low) asInteger
    ]

    hex [
        ^(String new: self size * 2) fillByIndex: [:index | | byte |
            byte := self at: index + 1 // 2.
            '0123456789abcdef' at: (index odd ifTrue: [byte // 16] ifFalse: [byte \\ 16]) + 1]
    ]

    "Printing"

    isLiteral [ ^self class == ByteArray ]
    shouldBePrintedAsLiteral [ ^self isLiteral ]

    storeOn: aStream [
        self isLiteral ifTrue: [self printOn: aStream] ifFalse: [super storeOn: aStream]
    ]

    printOn: aStream [
        self isLiteral ifFalse: [^super printOn: aStream].
        aStream nextPutAll: '#['.
        self printOn: aStream delimiter: ' '.
        aStream nextPut: $]
    ]
]
